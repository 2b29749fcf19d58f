# What pnp itself prints. Layouts and documents read these as `words`. Other languages get the English.
rules: {en: Rules, ru: Правила}
assembly: {en: Printing and assembly, ru: Печать и сборка}
changes: {en: What has changed, ru: Что изменилось}
start: {en: Start here, ru: С чего начать}
ticket: {en: Job ticket, ru: Техническое задание}
boxes: {en: Boxes, ru: Коробки}
icons: {en: Icons, ru: Значки}
cards: {en: Cards and pieces, ru: Карты и фишки}
large: {en: Large pieces, ru: Крупные детали}
sheets: {en: Two-sided sheets, ru: Двусторонние листы}
pads: {en: One-sided sheets, ru: Односторонние листы}
boards: {en: Boards, ru: Игровые поля}
players: {en: Players, ru: Игроков}
minutes: {en: Minutes, ru: Минут}
# The forms that follow a number, in the order of `plural`, with | between them.
players_counted: {en: player|players, ru: игрок|игрока|игроков}
minutes_counted: {en: minute|minutes, ru: минута|минуты|минут}
and_host: {en: and a host, ru: и ведущий}
or: {en: or, ru: или}
sheet: {en: "sheet {number} of {total}", ru: "лист {number} из {total}"}
tile: {en: "row {row}, column {column}", ru: "ряд {row}, столбец {column}"}
version: {en: "version {number}", ru: "версия {number}"}
back: {en: back, ru: оборот}
actual_size: {en: print at 100%, ru: масштаб 100%}
sides_long: {en: flip on the long edge, ru: переворот по длинному краю}
sides_short: {en: flip on the short edge, ru: переворот по короткому краю}
sides_manual: {en: turn over on the long edge, ru: перевернуть по длинному краю}
sides_fold: {en: fold on the dotted line, ru: сгиб по точкам}
sides_one: {en: one-sided, ru: с одной стороны}
ruler: {en: 50 mm, ru: 50 мм}
# What follows a link to a heading, and the titles of a rulebook's boxes.
see_page: {en: "(page {number})", ru: "(с. {number})", uk: "(с. {number})", de: "(Seite {number})", fr: "(page {number})", es: "(página {number})", it: "(pagina {number})", pt: "(página {number})", nl: "(pagina {number})", pl: "(s. {number})", he: "(עמוד {number})", ar: "(صفحة {number})", ja: "（{number}ページ）", zh: "（第{number}页）"}
box_example: {en: Example, ru: Пример, uk: Приклад, de: Beispiel, fr: Exemple, es: Ejemplo, it: Esempio, pt: Exemplo, nl: Voorbeeld, pl: Przykład, he: דוגמה, ar: مثال, ja: 例, zh: 示例}
box_note: {en: Note, ru: Примечание, uk: Примітка, de: Hinweis, fr: Remarque, es: Nota, it: Nota, pt: Nota, nl: Opmerking, pl: Uwaga, he: הערה, ar: ملاحظة, ja: メモ, zh: 说明}
box_tip: {en: Tip, ru: Совет, uk: Порада, de: Tipp, fr: Conseil, es: Consejo, it: Consiglio, pt: Dica, nl: Tip, pl: Wskazówka, he: עצה, ar: نصيحة, ja: ヒント, zh: 提示}
box_important: {en: Important, ru: Важно, uk: Важливо, de: Wichtig, fr: Important, es: Importante, it: Importante, pt: Importante, nl: Belangrijk, pl: Ważne, he: חשוב, ar: مهم, ja: 重要, zh: 重要}
box_warning: {en: Warning, ru: Внимание, uk: Увага, de: Achtung, fr: Attention, es: Atención, it: Attenzione, pt: Atenção, nl: Let op, pl: Ostrzeżenie, he: אזהרה, ar: تحذير, ja: 注意, zh: 注意}
# The key to a picture of how to fold something.
key_cut: {en: cut, ru: разрез}
key_fold: {en: fold, ru: сгиб}
key_glue: {en: glue, ru: клей}
# The seats and buttons of a table on screen.
room_sit: {en: Sit here, ru: Сесть}
room_hand: {en: Your hand. Nobody else sees it., ru: Ваша рука. Её видите только вы.}
room_shuffle: {en: Recall & shuffle, ru: Собрать и стасовать}
room_shuffle_question: {en: "Take these back from the table and from every hand?", ru: "Собрать их со стола и из всех рук?"}
room_turn_over: {en: Turn over, ru: Перевернуть}
room_pen: {en: Pen, ru: Ручка}
room_eraser: {en: Eraser, ru: Ластик}
room_wipe: {en: Wipe, ru: Стереть}
room_hide: {en: Hide, ru: Скрыть}
room_wipe_question: {en: "Wipe all that is written on this sheet?", ru: "Стереть всё, что написано на этом листе?"}
room_yes: {en: "Yes", ru: Да}
room_no: {en: "No", ru: Нет}
