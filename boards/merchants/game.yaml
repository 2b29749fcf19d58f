format: 2
title: {en: Merchant Steamers, ru: Торговые пароходы}
version: "1.0"
credits:
  en: Designed by the author of an unsigned Russian draft. The text, the art and the rulings were made for this edition.
  ru: Игру придумал автор неподписанного черновика. Текст, рисунки и уточнения правил сделаны для этого издания.
languages: [en, ru]
players: 2-4
minutes: 45-60

colors:
  soot: {rgb: "#211D1B", cmyk: [0, 0, 0, 100]}
  red: {rgb: "#C9341F", cmyk: [10, 90, 100, 5]}
  ochre: {rgb: "#E5A62E", cmyk: [8, 36, 92, 0]}
  green: {rgb: "#467573", cmyk: [70, 35, 48, 15]}
  sand: {rgb: "#F6E6BF", cmyk: [3, 8, 29, 0]}
  mist: {rgb: "#C8DAD4", cmyk: [22, 6, 16, 0]}
style: {accent: green, tint: sand, size: 11, look: classic, columns: 2, cover: cover, page: page}
styles:
  label: {font: display, color: soot, align: center, valign: middle}
  name: {font: serif, bold: true, color: soot, align: center, valign: middle}

tables:
  firms:
    - {id: sheaf, name: {en: Sheaf & Sons, ru: Колос и сыновья}}
    - {id: anchor, name: {en: Anchor Works, ru: Заводы «Якорь»}}
    - {id: cockerel, name: {en: Cockerel & Co., ru: Петух и компания}}
    - {id: stag, name: {en: Northern Stag, ru: Северный олень}}
  # A player's pieces share a colour and a sign. `ink` reads on that colour.
  fleets:
    - {id: red, sign: circle, ink: white}
    - {id: ochre, sign: triangle, ink: soot}
    - {id: green, sign: square, ink: white}
    - {id: soot, sign: star, ink: white}
  # The reputation with one firm that ends the game.
  goals:
    - {players: 2, goal: 35}
    - {players: 3, goal: 25}
    - {players: 4, goal: 20}
  # `top` is the most that a track can reach: 34, and then three deals (9) and three rescues (5) in the last turn.
  terms:
    - {id: reputation, main: 3, side: 1, ship: 9, top: 48}

components:
  board:
    name: {en: Sea chart, ru: Морская карта}
    counted: {en: [sea chart, sea charts], ru: [морская карта, морские карты, морских карт]}
    size: 380mm
    face: chart
    grid: {size: 35mm, origin: [15, 15], face: cell}
    items: chart.yaml
  deals:
    name: {en: Deals, ru: Сделки}
    counted: {en: [deal, deals], ru: [сделка, сделки, сделок]}
    size: mini
    items: deals.yaml
    face: deal
    back: back-deal
  rescues:
    name: {en: Survivor cards, ru: Карты спасённых}
    counted: {en: [survivor card, survivor cards], ru: [карта спасённых, карты спасённых, карт спасённых]}
    size: mini
    items:
      - {id: sheaf-crew, firm: sheaf, who: {en: A grain ship’s crew, ru: Матросы баржи}}
      - {id: anchor-crew, firm: anchor, who: {en: A collier’s stokers, ru: Кочегары}}
      - {id: cockerel-crew, firm: cockerel, who: {en: Liner passengers, ru: Пассажиры}}
      - {id: stag-crew, firm: stag, who: {en: A schooner’s crew, ru: Команда шхуны}}
    face: rescue
    back: back-rescue
  events:
    name: {en: Events, ru: События}
    counted: {en: [event, events], ru: [событие, события, событий]}
    size: 32mm
    items: events.yaml
    face: event
    back: back-event
  ships:
    name: {en: Ships, ru: Корабли}
    counted: {en: [ship, ships], ru: [корабль, корабля, кораблей]}
    size: 28x25mm
    standee: true
    items: [{each: {fleet: [red, ochre, green, soot], number: 1..3}}]
    face: ship
  flags:
    name: {en: Destination flags, ru: Флажки назначения}
    counted: {en: [destination flag, destination flags], ru: [флажок, флажка, флажков]}
    size: 22x14mm
    shape: M 0 0 L 22 0 L 18.5 7 L 22 14 L 0 14 Z
    items: [{each: {fleet: [red, ochre, green, soot], number: 1..3}}]
    face: flag
  mats:
    name: {en: Captains’ ledgers, ru: Конторские книги}
    counted: {en: [ledger, ledgers], ru: [конторская книга, конторские книги, конторских книг]}
    size: 252x190mm
    copies: 4
    face: mat
    items: tracks.csv
    map: {size: 10mm, shape: circle, face: point}
  markers:
    name: {en: Markers, ru: Маркеры}
    counted: {en: [marker, markers], ru: [маркер, маркера, маркеров]}
    size: 10mm
    shape: circle
    items: [{each: {fleet: [red, ochre, green, soot]}, count: 4}]
    face: marker
  covers:
    name: {en: Covers for closed ports, ru: Накладки на закрытые порты}
    counted: {en: [port cover, port covers], ru: [накладка на порт, накладки на порты, накладок на порты]}
    size: 35mm
    items: [{id: cover, port: 6}, {id: cover-estermark, port: 3}]
    face: closed
  quays:
    name: {en: Quays, ru: Причалы}
    counted: {en: [quay, quays], ru: [причал, причала, причалов]}
    size: 90x76mm
    items: [{each: {port: 1..6}}]
    face: quay
  die:
    name: {en: Die, ru: Кубик}
    counted: {en: [die, dice], ru: [кубик, кубика, кубиков]}
    printed: false
    die: stickers
    size: 18mm
    face: die
    items: [{each: {pips: 1..6}}]

table: {size: 920x640mm, face: table}
box: {face: lid, side: box-wall, back: box-bottom, size: 200x262x45mm}

claims:
  cells: {of: board, count: 100, distinct: {row: 10, column: 10}}
  ports: {of: board, where: port, count: 6, unique: port}
  opening: {of: board, where: port, by: players, count: {2: 4, 3: 1, 4: 1}}
  firms: {of: firms, count: 4}
  deals: {of: deals, count: 60, unique: cargo}
  distances: {of: deals, per: firm, by: distance, count: {0: 3, 1: 4, 2: 4, 3: 4}}
  meetings: {of: deals, where: meet, per: firm, by: meet, count: {calm: 1, convoy: 1, delay: 1}}
  rescues: {of: rescues, count: 4, unique: firm, backs: same}
  pictures: {of: deals, distinct: {goods: 20+}}
  firm_back: {of: deals, per: firm, backs: same}
  firms_apart: {of: deals, by: firm, backs: differ}
  events: {of: events, count: 40, backs: same, fits: board}
  weather: {of: events, by: kind, count: {calm: 16, convoy: 8, delay: 8, lost: 4, rescue: 4}}
  ships: {of: ships, count: 12, fits: board}
  fleet: {of: ships, per: fleet, count: 3, unique: number}
  flags: {of: flags, per: fleet, count: 3, unique: number}
  signs: {of: fleets, count: 4, unique: sign}
  mats: {of: mats, copies: 4}
  tracks: {of: mats, per: firm, count: 49, unique: points, every: 0 <= points <= 48}
  on_a_track: {of: markers, fits: mats}
  markers: {of: markers, per: fleet, count: 4}
  covers: {of: covers, count: 2, unique: port, fits: board}
  quays: {of: quays, count: 6, unique: port}

variants:
  two-piles:
    en: Each port has two piles of deals, and a ship takes the top of either.
    ru: В каждом порту две стопки сделок, и корабль берёт верхнюю карту из любой.

playtest:
  bots: captain
  ends: 100%
  # At 50 seconds a turn, in which about two ships sail, the cover's 45 to 60 minutes are 54 to 72 turns: the usual game.
  turns: {2: 44-76, 3: 48-82, 4: 52-90}
  fair: 5%
  notes: {highest track: 20-48, largest fleet: 1-3, events on the chart: 0-40}
  variants:
    two-piles: {ends: 100%, fair: 5%}

rules: {en: rules.en.md, ru: rules.ru.md}
booklets:
  notes:
    name: {en: Designer’s notes, ru: Заметки к изданию}
    text: {en: notes.en.md, ru: notes.ru.md}
    optional: true
