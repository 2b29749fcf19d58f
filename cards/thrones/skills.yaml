# What each profession does. The id also names its picture and its icon.
- id: assassin
  name: {en: Assassin, ru: Убийца}
  color: azure
  text: {en: "**By night,** strike one player, or hold back.", ru: "**Ночью** может нанести удар одному игроку."}
- id: commander
  name: {en: Commander, ru: Полководец}
  color: gules
  text: {en: "**By day,** add 1 to your army’s strength.", ru: "**Днём** добавляет 1 к силе своей армии."}
- id: healer
  name: {en: Healer, ru: Лекарь}
  color: vert
  text: {en: "**By night,** cancel one strike on your patient.", ru: "**Ночью** отменяет один удар по пациенту."}
