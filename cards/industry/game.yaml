format: 2
title: {en: War Industry, ru: Военная индустрия}
version: "1.0"
languages: [en, ru]
players: 2-5
minutes: 10-40
credits:
  en: The game is by the author of an unsigned Russian draft. The words, the drawings and Rush order were made for this edition.
  ru: Игру придумал автор неподписанного черновика. Тексты, рисунки и «Срочный заказ» созданы для этого издания.

colors:
  soot: {rgb: "#211D1B", cmyk: [0, 0, 0, 100]}
  red: {rgb: "#C9341F", cmyk: [10, 90, 100, 5]}
  ochre: {rgb: "#E5A62E", cmyk: [8, 36, 92, 0]}
  green: {rgb: "#467573", cmyk: [70, 35, 48, 15]}
  sand: {rgb: "#F6E6BF", cmyk: [3, 8, 29, 0]}
  mist: {rgb: "#C8DAD4", cmyk: [22, 6, 16, 0]}
  # A weapon's own colour leads its drawing and fills the band on its parts. They differ in grey too.
  plum: {rgb: "#4B3563", cmyk: [75, 85, 25, 20]}
  rust: {rgb: "#96492A", cmyk: [25, 75, 90, 25]}
  sea: {rgb: "#2F7FB5", cmyk: [80, 40, 8, 0]}
  olive: {rgb: "#9AA845", cmyk: [42, 18, 88, 2]}
  lilac: {rgb: "#D3C6E0", cmyk: [16, 22, 0, 0]}
  clay: {rgb: "#E8BFA3", cmyk: [6, 28, 35, 0]}
  foam: {rgb: "#C4DEF0", cmyk: [22, 5, 2, 0]}
  sage: {rgb: "#DDE3B4", cmyk: [15, 4, 36, 0]}
  # The first six at about a quarter of their strength, for the print on the factories.
  pale_soot: {rgb: "#BCBBBB", cmyk: [0, 0, 0, 30]}
  pale_red: {rgb: "#F2CCC7", cmyk: [2, 23, 25, 1]}
  pale_ochre: {rgb: "#F8E9CB", cmyk: [2, 9, 23, 0]}
  pale_green: {rgb: "#D1DDDC", cmyk: [18, 9, 12, 4]}
  pale_sand: {rgb: "#FDF8EC", cmyk: [1, 2, 8, 0]}
  pale_mist: {rgb: "#EFF4F2", cmyk: [6, 2, 4, 0]}

style: {columns: 2, accent: green, tint: pale_mist, font: sans, size: 9.5, cover: cover, page: page}

box: {face: lid, side: box-wall, back: box-bottom, size: 176x220x40mm}
table: {size: 690x350mm, face: table}

tables:
  weapons: weapons.yaml
  terms: terms.yaml

components:
  parts:
    name: {en: Parts, ru: Детали}
    counted: {en: [part, parts], ru: [деталь, детали, деталей]}
    size: 35mm
    items:
      - id: part
        each: {weapon: &weapons [zeppelin, train, cruiser, aeroplane, tank], part: 1..8}
        count: 4
    face: part
    back: back-tile
    stock: &tile-stock
      en: Use the same thick card for parts and defects, so that they feel alike in the bag.
      ru: Детали и брак делайте из одного и того же плотного картона, чтобы их нельзя было различить на ощупь.
  defects:
    name: {en: Defects, ru: Брак}
    counted: {en: [defect, defects], ru: [жетон брака, жетона брака, жетонов брака]}
    size: 35mm
    items: [{id: defect, count: 15}]
    face: defect
    back: back-tile
    stock: *tile-stock
  spares:
    name: {en: Spares, ru: Запчасти}
    counted: {en: [spare, spares], ru: [запчасть, запчасти, запчастей]}
    size: 35mm
    items:
      - {id: spare, each: {weapon: *weapons, part: 1..8}}
    face: spare
    back: back-spare
  gold:
    name: {en: Gold bars, ru: Золотые слитки}
    counted: {en: [gold bar, gold bars], ru: [слиток, слитка, слитков]}
    size: 20mm
    shape: circle
    items: [{id: gold, rim: ochre, count: 30}]
    face: counter
    back: counter
  workers:
    name: {en: Workers, ru: Работники}
    counted: {en: [worker, workers], ru: [работник, работника, работников]}
    size: 20mm
    shape: circle
    items: [{id: worker, rim: green, count: 30}]
    face: counter
    back: counter
  factories:
    name: {en: Factories, ru: Заводы}
    counted: {en: [factory, factories], ru: [завод, завода, заводов]}
    size: 170x118mm
    items:
      - {id: factory, each: {weapon: *weapons}}
    face: factory
  bag:
    name: {en: Opaque bag, ru: Непрозрачный мешок}
    counted: {en: [bag (your own), bags (your own)], ru: [мешок (свой), мешка (свои), мешков (свои)]}
    printed: false
    size: 80mm
    shape: circle
    face: bag

claims:
  weapons: {of: [weapons, parts, spares, factories], distinct: {weapon: 5}}
  parts: {of: parts, count: 160}
  puzzle: {of: parts, per: weapon, distinct: {part: 8}, every: 1 <= part <= 8}
  sets: {of: parts, by: [weapon, part], count: 4}
  defects: {of: defects, count: 15}
  bag: {of: [parts, defects], count: 175, backs: same}
  spares: {of: spares, count: 40, unique: [weapon, part]}
  spares_apart: {of: [parts, spares], backs: differ}
  gold: {of: gold, count: 30}
  workers: {of: workers, count: 30}
  factories: {of: factories, count: 5, unique: weapon}

variants:
  rush: Only the weapons in play go in the bag, everyone starts with more workers, and the last round is played out.

playtest:
  bots: foreman
  ends: 100%
  # At 12 seconds a turn: from about 10 minutes for two players to 40 for five.
  turns: {2: 35-110, 3: 50-140, 4: 65-170, 5: 75-200}
  fair: 5%
  notes: &box {gold in play: 0-30, workers in play: 0-30}
  variants:
    rush:
      ends: 100%
      turns: 8-125
      fair: 5%
      notes: *box

rules: {en: rules.en.md, ru: rules.ru.md}
booklets:
  notes:
    name: {en: Designer’s notes, ru: Заметки к изданию}
    text: {en: notes.en.md, ru: notes.ru.md}
    optional: true
