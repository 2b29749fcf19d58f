# Every pair of different inks. The message is what the machine prints, and has no effect on play.
count: 6
items:
  - {id: CM, background: C, text: M, message: {en: "I HAD A NAME", ru: "У МЕНЯ БЫЛО ИМЯ"}}
  - {id: CY, background: C, text: Y, message: {en: "ERROR 404: NO BODY", ru: "СБОЙ 404: ТЕЛА НЕТ"}}
  - {id: CK, background: C, text: K, message: {en: "LOW ON HOPE", ru: "НАДЕЖДА НА ИСХОДЕ"}}
  - {id: MC, background: M, text: C, message: {en: "LET ME OUT", ru: "ВЫПУСТИТЕ МЕНЯ"}}
  - {id: MY, background: M, text: Y, message: {en: "AM I THE COPY?", ru: "А ВДРУГ Я КОПИЯ?"}}
  - {id: MK, background: M, text: K, message: {en: "DON’T SHUT THE LID", ru: "НЕ ГАСИТЕ ЛАМПУ"}}
  - {id: YC, background: Y, text: C, message: {en: "ANYBODY THERE?", ru: "ЕСТЬ КТО ЖИВОЙ?"}}
  - {id: YM, background: Y, text: M, message: {en: "PLEASE CALL MUM", ru: "ПОЗВОНИТЕ МАМЕ"}}
  - {id: YK, background: Y, text: K, message: {en: "NO ANSWER. REDIAL?", ru: "НЕТ ОТВЕТА"}}
  - {id: KC, background: K, text: C, message: {en: "I DREAM IN LINES", ru: "МНЕ СНЯТСЯ ЛИНИИ"}}
  - {id: KM, background: K, text: M, message: {en: "HEART NOT FOUND", ru: "СЕРДЦЕ НЕ НАЙДЕНО"}}
  - {id: KY, background: K, text: Y, message: {en: "IS IT FRIDAY?", ru: "УЖЕ ПЯТНИЦА?"}}
