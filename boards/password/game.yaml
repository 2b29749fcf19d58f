format: 2
id: hash  # scripts know the cells by these ids
title: {en: The Password, ru: Пароль}
languages: [en, ru]
players: 4
minutes: 60-90
host: true
version: "1.0"
credits:
  en: The game is by the author of an unsigned Russian draft. The text, pictures, passwords and riddles were made for this edition.
  ru: Игру придумал автор неподписанного черновика. Текст, рисунки, пароли и загадки подготовлены для этого издания.

colors:
  soot: {rgb: "#211D1B", cmyk: [0, 0, 0, 100]}
  red: {rgb: "#C9341F", cmyk: [10, 90, 100, 5]}
  ochre: {rgb: "#E5A62E", cmyk: [8, 36, 92, 0]}
  green: {rgb: "#467573", cmyk: [70, 35, 48, 15]}
  sand: {rgb: "#F6E6BF", cmyk: [3, 8, 29, 0]}
  mist: {rgb: "#C8DAD4", cmyk: [22, 6, 16, 0]}
  night: {rgb: "#22384A", cmyk: [88, 66, 42, 45]}
  # With the colours above, a strong and a pale one for each zone.
  blue: {rgb: "#356C94", cmyk: [82, 48, 22, 6]}
  plum: {rgb: "#6D4468", cmyk: [58, 80, 32, 18]}
  rust: {rgb: "#A5561F", cmyk: [25, 70, 98, 18]}
  rose: {rgb: "#EBB9AC", cmyk: [4, 32, 28, 0]}
  sky: {rgb: "#A9C6D8", cmyk: [34, 12, 8, 0]}
  lilac: {rgb: "#D5C5D6", cmyk: [16, 24, 6, 0]}
  khaki: {rgb: "#CDBF9A", cmyk: [21, 21, 43, 3]}

style: {ink: soot, accent: green, tint: sand, size: 10.5, look: modern, font: serif, title_font: mono, heading_font: mono, columns: 2, cover: poster, page: page}
styles:
  typed: {font: mono, bold: true}

box: {face: poster, side: box-wall, back: box-base}
table: {size: 1280x620mm, face: table}

tables:
  zones: zones.yaml
  plans: plans.yaml
  words: {en: codebook.en.yaml, ru: codebook.ru.yaml}
  spare_riddles: {en: spare-riddles.en.yaml, ru: spare-riddles.ru.yaml}
  passwords: {en: passwords.en.csv, ru: passwords.ru.csv}

components:
  board:
    name: {en: Board, ru: Игровое поле}
    counted: {en: [board, boards], ru: [игровое поле, игровых поля, игровых полей]}
    size: 1256x196mm
    face: board
    grid: {size: 33mm, origin: [34, 54], face: cell}
    items:
      - each: {row: 1..4}
        items:
          - {zone: medicine, each: {column: 1..6}}
          - {zone: food, each: {column: 7..12}}
          - {zone: stream, each: {column: 13..18}}
          - {zone: clothing, each: {column: 19..24}}
          - {zone: campfire, each: {column: 25..30}}
          - {zone: weapons, each: {column: 31..36}}
  items:
    name: {en: Items, ru: Вещи}
    counted: {en: [item, items], ru: [вещь, вещи, вещей]}
    size: 30mm
    # Each thing is twice on the board and twice in reserve.
    items: [{each: {reserve: [no, yes]}, count: 2, items: [things.yaml]}]
    face: item
    back: back
  letters:
    name: {en: Letters, ru: Буквы}
    counted: {en: [letter, letters], ru: [буква, буквы, букв]}
    size: 30mm
    items: {en: letters.en.csv, ru: letters.ru.csv}
    face: letter
    back: back
  skips:
    name: {en: Miss a turn, ru: Пропуск хода}
    counted: {en: [miss-a-turn card, miss-a-turn cards], ru: [пропуск хода, пропуска хода, пропусков хода]}
    size: 30mm
    items: [{id: skip, count: 72}]
    face: skip
    back: back
  riddles:
    name: {en: Riddles, ru: Загадки}
    counted: {en: [riddle, riddles], ru: [загадка, загадки, загадок]}
    size: 30mm
    items: {en: riddles.en.yaml, ru: riddles.ru.yaml}
    face: riddle
    back: back
  pawns:
    name: {en: Pawns, ru: Фишки}
    counted: {en: [pawn, pawns], ru: [фишка, фишки, фишек]}
    size: 22x36mm
    standee: true
    items:
      - {id: 1, title: 1, art: art/pawns/1.svg, color: red}
      - {id: 2, title: 2, art: art/pawns/2.svg, color: ochre}
      - {id: 3, title: 3, art: art/pawns/3.svg, color: green}
      - {id: 4, title: 4, art: art/pawns/4.svg, color: soot}
    face: soldier
  codebooks:
    name: {en: Codebooks, ru: Шифровальные листы}
    counted: {en: [codebook, codebooks], ru: [шифровальный лист, шифровальных листа, шифровальных листов]}
    size: page
    pad: true
    copies: 5
    face: codebook
  slips:
    name: {en: Slips, ru: Записки}
    counted: {en: [slip, slips], ru: [записка, записки, записок]}
    size: 38x28mm
    pad: true
    items: [{id: slip, count: 40}]
    face: slip
  die:
    name: {en: Die, ru: Кубик}
    counted: {en: [die, dice], ru: [кубик, кубика, кубиков]}
    die: fold
    size: 18mm
    items: [{each: {pips: 1..6}}]
    face: die
  marker:
    name: {en: Round marker, ru: Жетон раунда}
    counted: {en: [round marker, round markers], ru: [жетон раунда, жетона раунда, жетонов раунда]}
    size: 40mm
    shape: circle
    face: marker
    back: marker
  pencils:
    name: {en: Pencils, ru: Карандаши}
    counted: {en: [pencil, pencils], ru: [карандаш, карандаша, карандашей]}
    printed: false
    size: 40mm
    copies: 5
    face: pencil

claims:
  cells: {of: board, count: 144, distinct: {column: 36, row: 4, zone: 6}}
  column: {of: board, per: column, count: 4}
  zone: {of: board, per: zone, distinct: {column: 6}}
  items: {of: items, by: reserve, count: {no: 72, yes: 72}}
  zone_items: {of: items, per: zone, by: reserve, count: {no: 12, yes: 12}}
  letters: {of: letters, count: 144+}
  skips: {of: skips, count: 72}
  riddles: {of: riddles, count: 72, unique: question}
  spares: {of: spare_riddles, count: 72}
  no_riddle_twice: {of: [riddles, spare_riddles], unique: question}
  secret_question: {of: riddles, hidden: question}
  secret_answer: {of: riddles, hidden: answer}
  pawns: {of: pawns, count: 4}
  one_back: {of: [items, letters, skips, riddles], backs: same}
  fit: {of: [items, letters, skips, riddles, pawns], fits: board}
  codebooks: {of: codebooks, copies: 5}
  words: {of: words, per: zone, count: 8, every: word | length == 6}
  no_word_twice: {of: words, unique: word}
  passwords: {of: passwords, count: 104, unique: words}
  # Any password can be laid with two copies of each of its letters.
  spelled: {of: passwords, supplied: {from: letters, field: letter, needs: words, times: 2}}
  plans: {of: plans, count: 12}

rules: {en: rules.en.md, ru: rules.ru.md}
booklets:
  host:
    name: {en: The host’s booklet, ru: Книжка ведущего}
    text: {en: host.en.md, ru: host.ru.md}
  notes:
    name: {en: Designer’s notes, ru: Заметки к изданию}
    text: {en: notes.en.md, ru: notes.ru.md}
    optional: true
