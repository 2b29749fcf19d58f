format: 2
title: {en: Front-line Farmers, ru: Фермеры}
version: "1.0"
credits:
  en: Designed by the author of an unsigned Russian draft. The text, the art and the variants were made for this edition.
  ru: Игру придумал автор неподписанного черновика. Текст, рисунки и варианты сделаны для этого издания.
languages: [en, ru]
players: 2-6
minutes: 15-45

colors:
  soot: {rgb: "#211D1B", cmyk: [0, 0, 0, 100]}
  red: {rgb: "#C9341F", cmyk: [10, 90, 100, 5]}
  ochre: {rgb: "#E5A62E", cmyk: [8, 36, 92, 0]}
  green: {rgb: "#467573", cmyk: [70, 35, 48, 15]}
  sand: {rgb: "#F6E6BF", cmyk: [3, 8, 29, 0]}
  loam: {rgb: "#FDF8EA", cmyk: [0, 2, 10, 0]}
  mist: {rgb: "#C8DAD4", cmyk: [22, 6, 16, 0]}

# Ochre is too pale for type, so it leads in the pictures and the tint.
style: {accent: green, tint: sand, size: 9.5, look: playful, columns: 2, cover: cover, page: page}
styles:
  label: {font: narrow, bold: true, color: soot, leading: 1, align: center, valign: middle}
  name: {font: serif, bold: true, color: soot, leading: 1, align: center, valign: middle, hyphenate: false}

tables:
  effects: effects.yaml
  specials: specials.yaml
  turns: [{each: {turn: 1..36}}]

components:
  field:
    name: {en: Field sheets, ru: Листы с полем}
    counted: {en: [field sheet, field sheets], ru: [лист с полем, листа с полем, листов с полем]}
    size: page
    copies: 6
    face: field
    grid: {size: 25mm, origin: [25, 56], face: plot}
    items: [{each: {row: 1..6, column: 1..6}}]
    stock:
      en: Use plain paper that takes pencil and eraser.
      ru: Возьмите обычную бумагу, с которой легко стирается карандаш.
  dice:
    name: {en: Dice, ru: Кубики}
    counted: {en: [die, dice], ru: [кубик, кубика, кубиков]}
    printed: false
    die: stickers
    copies: 2
    size: 24mm
    face: die
    items: [{each: {pips: 1..6}}]
  pencils:
    name: {en: Pencils with erasers, ru: Карандаши с ластиками}
    counted:
      en: [pencil and eraser, pencils and erasers]
      ru: [карандаш с ластиком, карандаша с ластиками, карандашей с ластиками]
    printed: false
    size: 60mm
    shape: circle
    copies: 6
    face: pencil

table: {size: 990x660mm, face: table}
box: {face: lid, side: box-wall, back: box-bottom, size: 160x220x30mm}

claims:
  cells: {of: field, count: 36, distinct: {row: 6, column: 6}, unique: [row, column]}
  sheets: {of: field, copies: 6}
  effects: {of: effects, count: 5, unique: die, every: 2 <= die <= 6}
  crops: {of: effects, where: points > 0, count: 3, every: points == die and mark == points}
  long_game: {of: turns, count: 36}
  short_game: {of: turns, where: turn <= 18, count: 18}

variants:
  long:
    en: Each player has 36 turns instead of 18.
    ru: Каждый делает 36 ходов вместо 18.
  spotter:
    en: On one and six, roll for the cell first; then sow wheat there, or shell the cross round it on a rival’s field.
    ru: При единице с шестёркой сначала бросают на клетку, а потом сеют там пшеницу или накрывают чужое поле крестом снарядов.
  two-harvests:
    en: Each player has 36 turns, and scores their field after the 18th as well as the last.
    ru: Каждый делает 36 ходов и считает урожай дважды, после 18-го хода и после последнего.

playtest:
  bots: careful
  ends: 100%
  # At 25 seconds a turn, these are the cover's 15 to 45 minutes. 36 turns each take twice as long.
  turns: {2: 36, 3: 54, 4: 72, 5: 90, 6: 108}
  fair: 5%
  notes: {rounds: 18-36, sheets used: 2-6}
  variants:
    spotter: {ends: 100%, fair: 5%, notes: {"visit helped the rival, %": 0}}

rules: {en: rules.en.md, ru: rules.ru.md}
booklets:
  notes:
    name: {en: Designer’s notes, ru: Заметки к изданию}
    text: {en: notes.en.md, ru: notes.ru.md}
    optional: true
