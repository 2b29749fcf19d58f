format: 2
title: {en: Scouts, ru: Разведчики}
version: "1.0"
credits:
  en: Designed by the author of an unsigned Russian draft. The text, the art and the rulings were made for this edition.
  ru: Игру придумал автор неподписанного черновика. Текст, рисунки и уточнения правил сделаны для этого издания.
languages: [en, ru]
players: 2-4
minutes: 40-60

colors:
  soot: {rgb: "#211D1B", cmyk: [0, 0, 0, 100]}
  red: {rgb: "#C9341F", cmyk: [10, 90, 100, 5]}
  ochre: {rgb: "#E5A62E", cmyk: [8, 36, 92, 0]}
  green: {rgb: "#467573", cmyk: [70, 35, 48, 15]}
  sand: {rgb: "#F6E6BF", cmyk: [3, 8, 29, 0]}
  mist: {rgb: "#C8DAD4", cmyk: [22, 6, 16, 0]}
  mud: {rgb: "#E6CB92", cmyk: [9, 19, 48, 0]}

style: {accent: red, tint: sand, size: 11, look: plain, columns: 2, cover: cover, page: page}
styles:
  label: {font: display, color: soot, align: center, valign: middle}
  name: {font: serif, bold: true, leading: 1, color: sand, align: center, valign: middle}

tables:
  kinds: kinds.yaml

components:
  board:
    name: {en: Board, ru: Игровое поле}
    counted: {en: [board, boards], ru: [игровое поле, игровых поля, игровых полей]}
    size: 390x470mm
    grid: {size: 37mm, origin: [10, 50], face: cell}
    items: board.yaml
    id: hash
    face: board
  events:
    name: {en: Event cards, ru: Карточки событий}
    counted: {en: [event card, event cards], ru: [карточка событий, карточки событий, карточек событий]}
    size: 35mm
    items: events.yaml
    face: event
    back: back-art
  pawns:
    name: {en: Scouts, ru: Фишки разведчиков}
    counted: {en: [scout, scouts], ru: [фишка разведчика, фишки разведчиков, фишек разведчиков]}
    size: 24x42mm
    standee: true
    items:
      - {id: observer, color: red, title: {en: Observer, ru: Наблюдатель}}
      - {id: sentry, color: ochre, title: {en: Sentry, ru: Дозорный}}
      - {id: guide, color: green, title: {en: Guide, ru: Проводник}}
      - {id: runner, color: soot, title: {en: Runner, ru: Связной}}
    face: scout
  reference:
    name: {en: Reference sheet, ru: Памятка}
    counted: {en: [reference sheet, reference sheets], ru: [памятка, памятки, памяток]}
    size: 190x252mm
    face: reference
  die:
    name: {en: Die, ru: Кубик}
    counted: {en: [die, dice], ru: [кубик, кубика, кубиков]}
    die: fold
    size: 20mm
    items: [{each: {pips: 1..6}}]
    face: die

table: {size: 640x590mm, face: table}
box: {face: poster, side: box-wall, back: box-bottom, size: 200x262x35mm}

claims:
  cells: {of: board, count: 100, distinct: {row: 10, column: 10}}
  density: {of: board, by: numbers | length, count: {1: 10, 2: 20, 3: 30, 4: 40}}
  even_odds: {of: board, by: numbers, count: {1: 50, 2: 50, 3: 50, 4: 50, 5: 50, 6: 50}}
  no_repeats: {of: board, every: numbers | unique | list == numbers}
  # No move of 6 ends on a central cell.
  centre: {of: board, where: {row: [5, 6], column: [5, 6]}, count: 4, every: 6 not in numbers}
  escapes: {of: board, by: numbers | first, count: 16-17}
  deck: {of: events, count: 100, fits: board, backs: same}
  mix: {of: events, by: kind, count: {intel: 35, map: 10, manoeuvre: 5, nothing: 30, patrol: 10, capture: 5, loss: 5}}
  intel: {of: events, where: {kind: intel}, by: value, count: {1: 8, 2: 16, 5: 10, 10: 1}}
  points: {of: events, sum: {value: 100}}
  closing: {of: events, where: "row('kinds', id=kind).closes", count: 50}
  scouts: {of: pawns, count: 4, unique: color, fits: board}
  one_reference: {of: reference, count: 1}

playtest:
  bots: keen
  ends: 100%
  turns: 130-200  # 39 to 60 minutes, at 18 seconds a turn
  fair: 5%
  notes: {closed cells: 40-50}

rules: {en: rules.en.md, ru: rules.ru.md}
booklets:
  notes:
    name: {en: Designer’s notes, ru: Заметки к изданию}
    text: {en: notes.en.md, ru: notes.ru.md}
    optional: true
