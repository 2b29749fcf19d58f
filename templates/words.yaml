# What pnp itself prints. Layouts and documents read these as `words`. Other languages get the English.
rules: {en: Rules, ru: Правила}
assembly: {en: Printing and assembly, ru: Печать и сборка}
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
or: {en: or, ru: или}
sheet: {en: "sheet {number} of {total}", ru: "лист {number} из {total}"}
tile: {en: "row {row}, column {column}", ru: "ряд {row}, столбец {column}"}
back: {en: back, ru: оборот}
actual_size: {en: print at 100%, ru: масштаб 100%}
sides_long: {en: flip on the long edge, ru: переворот по длинному краю}
sides_short: {en: flip on the short edge, ru: переворот по короткому краю}
sides_fold: {en: fold on the dotted line, ru: сгиб по точкам}
sides_one: {en: one-sided, ru: с одной стороны}
ruler: {en: 50 mm, ru: 50 мм}
