format: 2
id: hash
title: {en: The Signalman, ru: Связист}
version: "1.0"
credits:
  en: The design is its author’s, from an unsigned Russian draft. The wording, pictures and rulings are this edition’s.
  ru: Игра сделана по неподписанному авторскому черновику. Текст, рисунки и уточнения правил подготовлены для этого издания.
languages: [en, ru]
players: 2-4
minutes: 5-25

colors:
  soot: {rgb: "#211D1B", cmyk: [0, 0, 0, 100]}
  red: {rgb: "#C9341F", cmyk: [10, 90, 100, 5]}
  ochre: {rgb: "#E5A62E", cmyk: [8, 36, 92, 0]}
  green: {rgb: "#467573", cmyk: [70, 35, 48, 15]}
  sand: {rgb: "#F6E6BF", cmyk: [3, 8, 29, 0]}
  mist: {rgb: "#C8DAD4", cmyk: [22, 6, 16, 0]}
  cream: {rgb: "#FBF3DF", cmyk: [1, 4, 14, 0]}
style: {accent: red, tint: sand, size: 10.5, look: modern, columns: 2, heading_font: display, cover: cover, page: page}

components:
  board:
    name: {en: Board, ru: Поле}
    counted: {en: [board, boards], ru: [поле, поля, полей]}
    size: 392x420mm
    face: board
    grid: {shape: hex, size: 26.5mm, origin: [3.9, 46], shift: even, face: cell}
    items: board.yaml
  hexes:
    name: {en: Tiles, ru: Плитки}
    counted: {en: [tile, tiles], ru: [плитка, плитки, плиток]}
    size: 24.5mm
    shape: hex
    items: hexes.yaml
    face: hex
    back: back-art
  base:
    name: {en: Base, ru: База}
    counted: {en: [base, bases], ru: [база, базы, баз]}
    size: 64x51.5mm
    # The outline of the four middle cells.
    shape: M0 1L1 0L2 1L3 0L4 1V3L5 4V6L4 7L3 6L2 7L1 6V4L0 3Z
    face: base
  mail:
    name: {en: Letters, ru: Письма}
    counted: {en: [letter, letters], ru: [письмо, письма, писем]}
    size: mini
    items: mail.yaml
    face: letter
    back: back-mail
  boosts:
    name: {en: Boosts, ru: Предметы}
    counted: {en: [boost card, boost cards], ru: [карта предмета, карты предметов, карт предметов]}
    size: mini
    items:
      - {each: {kind: [rope, axe, boots, knife, mask]}, count: 8}
    face: boost
    back: back-boosts
  pawns:
    name: {en: Pawns, ru: Фишки}
    counted: {en: [pawn, pawns], ru: [фишка, фишки, фишек]}
    size: 18x34mm
    standee: true
    items:
      - {id: red, sign: circle}
      - {id: ochre, sign: triangle}
      - {id: green, sign: square}
      - {id: soot, sign: diamond}
    face: signalman
  markers:
    name: {en: Wire markers, ru: Метки провода}
    counted: {en: [wire marker, wire markers], ru: [метка провода, метки провода, меток провода]}
    size: 10mm
    items:
      - {each: {player: [red, ochre, green, soot]}, count: 20}
    face: marker
  delays:
    name: {en: Delay tokens, ru: Жетоны задержки}
    counted: {en: [delay token, delay tokens], ru: [жетон задержки, жетона задержки, жетонов задержки]}
    size: 16mm
    shape: circle
    items: [{id: delay, count: 12}]
    face: delay
  references:
    name: {en: References, ru: Памятки}
    counted: {en: [reference card, reference cards], ru: [памятка, памятки, памяток]}
    size: tarot
    items: [{id: reference, count: 4}]
    face: reference
    back: reference
  bag:
    name: {en: Opaque bag, ru: Непрозрачный мешочек}
    counted: {en: [bag (your own), bags (your own)], ru: [мешочек (свой), мешочка (свои), мешочков (свои)]}
    printed: false
    size: 52mm
    face: bag

table: {size: 720x440mm, face: table}
box: {face: lid, side: box-wall, back: box-bottom, size: 206x220x50mm}

claims:
  cells: {of: board, count: 196, distinct: {row: 14, column: 14}}
  zones: {of: board, by: zone, count: {ground: 188, start: 4, base: 4}}
  to_base: {of: board, where: {zone: start}, steps: {to: {zone: base}, number: 9}}
  long_diagonal: {of: board, where: {player: red}, steps: {to: {player: green}, number: 20}}
  short_diagonal: {of: board, where: {player: ochre}, steps: {to: {player: soot}, number: 19}}
  on_a_cell: {of: [hexes, pawns, markers], fits: board}
  tiles: {of: hexes, count: 196, distinct: {kind: 15}, backs: same}
  quarters: {of: hexes, by: type, share: {lucky: 1/4, unlucky: 1/4, mail: 1/4, obstacle: 1/4}}
  lucky: {of: hexes, where: {type: lucky}, by: kind, count: 7}
  unlucky: {of: hexes, where: {type: unlucky}, by: kind, count: {mire: 19, wire: 12, daze: 12, gas: 6}}
  obstacles: {of: hexes, where: {type: obstacle}, by: kind, count: {forest: 17, rock: 16, swamp: 16}}
  letters: {of: mail, count: 24, unique: letter, distinct: {text: 12}, backs: same}
  boosts: {of: boosts, by: kind, count: {rope: 8, axe: 8, boots: 8, knife: 8, mask: 8}}
  boost_back: {of: boosts, count: 40, backs: same}
  decks_apart: {of: [mail, boosts], backs: differ}
  pawns: {of: pawns, count: 4, unique: sign}
  markers: {of: markers, by: player, count: 20}
  references: {of: references, count: 4}
  one_base: {of: base, count: 1}

rules: {en: rules.en.md, ru: rules.ru.md}
booklets:
  notes: {name: {en: Designer’s notes, ru: Заметки к изданию}, text: {en: notes.en.md, ru: notes.ru.md}, optional: true}

variants:
  light-gas:
    en: "Gas doesn’t send you back to your corner: without a mask, you miss a turn and return a boost."
    ru: "Газ не отбрасывает в угол: без противогаза вы пропускаете ход и возвращаете один предмет в запас."
  teams:
    en: "Four play two against two, with no base: partners start in opposite corners and must meet."
    ru: "Четверо играют двое на двое, без базы: напарники начинают в противоположных углах и должны встретиться."

playtest:
  bots: runner
  ends: 100%
  # At 20 seconds a turn, the cover's 5-25 minutes are 15-75 turns. The draft gives no time.
  turns: {2: 15-38, 3: 20-50, 4: 27-60}
  notes: {delay tokens: 0-12, boosts of one kind: 0-8, markers of one colour: 0-20}
  fair: 5%
  variants:
    light-gas: {ends: 100%, fair: 5%}
    teams: {ends: {4: 100%}, turns: {4: 36-75}, fair: {4: 5%}}
