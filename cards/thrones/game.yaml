format: 2
title: {en: Thrones, ru: Престолы}
languages: [en, ru]
version: "1.0"
players: 8-27
host: true
minutes: 30-120
credits:
  en: An unofficial fan game by WoM. The names of the families and characters belong to their owners, who have no part in it.
  ru: Неофициальная фанатская игра от WoM. Названия семей и имена персонажей принадлежат правообладателям, которые к ней не причастны.

colors:
  sable: {rgb: "#1E1A1D", cmyk: [0, 0, 0, 100]}
  argent: {rgb: "#F4F1E8", cmyk: [3, 3, 8, 0]}
  or: {rgb: "#DDA826", cmyk: [12, 33, 95, 0]}
  gules: {rgb: "#A8231F", cmyk: [20, 97, 100, 15]}
  azure: {rgb: "#24508F", cmyk: [95, 70, 12, 5]}
  vert: {rgb: "#2F6B3A", cmyk: [80, 33, 95, 25]}
  tenne: {rgb: "#D2691E", cmyk: [12, 68, 100, 3]}
  celeste: {rgb: "#8CC4E8", cmyk: [43, 10, 2, 0]}
  purpure: {rgb: "#5B2C74", cmyk: [78, 98, 18, 5]}
  steel: {rgb: "#8A949C", cmyk: [48, 34, 30, 3]}
  parchment: {rgb: "#F0E2BF", cmyk: [5, 9, 28, 0]}

style: {ink: sable, accent: gules, tint: parchment, look: classic, columns: 2, size: 10, gutter: 0, cover: cover, page: page}

box: {face: cover, side: box-wall, back: box-bottom}
table: {size: 1095x600mm, face: table}

tables:
  houses: houses.yaml
  skills: skills.yaml

components:
  characters:
    name: {en: Character badges, ru: Значки персонажей}
    counted: {en: [badge, badges], ru: [значок, значка, значков]}
    size: 85x54mm
    items: characters.yaml
    face: badge
    back: badge
  stands:
    name: {en: Badge stands, ru: Подставки для значков}
    counted: {en: [badge stand, badge stands], ru: [подставка, подставки, подставок]}
    size: 62x18mm
    items: [{id: stand, count: 27}]
    face: stand
    stock: {en: "Stiff card. Snip the two black lines, fold the strip into a V, and slot a badge in.", ru: "Плотный картон. Надрежьте по двум чёрным линиям, согните полоску углом и вставьте значок."}
  professions:
    name: {en: Profession cards, ru: Карты профессий}
    counted: {en: [profession card, profession cards], ru: [карта профессии, карты профессий, карт профессий]}
    size: mini
    items:
      - {each: {profession: [assassin, commander, healer]}, count: 27}
    face: profession
    back: back-art
  armies:
    name: {en: Armies, ru: Армии}
    counted: {en: [army, armies], ru: [армия, армии, армий]}
    size: 24x40mm
    standee: true
    items: houses.yaml
    face: army
  coin:
    name: {en: Coin of Fate, ru: Монета Судьбы}
    counted: {en: [Coin of Fate, Coins of Fate], ru: [Монета Судьбы, Монеты Судьбы, Монет Судьбы]}
    size: 40mm
    shape: circle
    die: stickers   # of two faces, so that it can be tossed online too
    items: [{id: skull}, {id: tree}]
    face: coin
    stock: {en: "Sticker paper, or plain paper and glue.", ru: "Самоклейка или обычная бумага и клей."}
  deaths:
    name: {en: Death markers, ru: Жетоны гибели}
    counted: {en: [death marker, death markers], ru: [жетон гибели, жетона гибели, жетонов гибели]}
    size: 24mm
    items: [{id: death, count: 27}]
    face: death
  map:
    name: {en: Map, ru: Карта земель}
    counted: {en: [map, maps], ru: [карта земель, карты земель, карт земель]}
    size: a3
    face: map
  calendar:
    name: {en: Calendar of the war, ru: Календарь войны}
    counted: {en: [calendar, calendars], ru: [календарь, календаря, календарей]}
    size: 186x64mm
    face: calendar
    items: [{each: {step: 0..20}}]
    map:
      along: M 11 39 L 19.2 21 L 27.4 39 L 35.6 21 L 43.8 39 L 52 21 L 60.2 39 L 68.4 21 L 76.6 39 L 84.8 21 L 93 39 L 101.2 21 L 109.4 39 L 117.6 21 L 125.8 39 L 134 21 L 142.2 39 L 150.4 21 L 158.6 39 L 166.8 21 L 175 39
      size: 15mm
      shape: circle
      face: calendar-space
  markers:
    name: {en: Crown and sword, ru: Корона и меч}
    counted: {en: [calendar marker, calendar markers], ru: [фишка календаря, фишки календаря, фишек календаря]}
    size: 14mm
    shape: circle
    items: [{id: crown, color: purpure}, {id: sword, color: gules}]
    face: marker
  orders:
    name: {en: Night-order slips, ru: Бланки ночных приказов}
    counted: {en: [night-order slip, night-order slips], ru: [бланк приказов, бланка приказов, бланков приказов]}
    size: 60x48mm
    pad: true
    items: [{id: order, count: 90}]   # nine families for ten nights
    face: order
  log:
    name: {en: The host’s log, ru: Журнал ведущего}
    counted: {en: [log sheet, log sheets], ru: [лист журнала, листа журнала, листов журнала]}
    size: page
    items: [{id: log, first_day: 1}, {id: log-2, first_day: 6}]
    face: log
  pencils:
    name: {en: "Pencils, one for each family and the host", ru: "Карандаши, по одному на семью и ведущему"}
    counted: {en: [pencil, pencils], ru: [карандаш, карандаша, карандашей]}
    printed: false
    size: 45mm
    items: [{id: pencil, count: 10}]
    face: tool
  timer:
    name: {en: Timer, ru: Таймер}
    counted: {en: [timer, timers], ru: [таймер, таймера, таймеров]}
    printed: false
    size: 34x50mm
    items: [{id: sandglass}]
    face: tool

claims:
  players: {of: characters, count: 27, unique: [house, number]}
  families:
    of: characters
    by: house
    count: {stark: 4, tully: 2, lannister: 3, baratheon: 3, targaryen: 3, greyjoy: 3, martell: 3, arryn: 3, tyrell: 3}
  named: {of: characters, where: name, count: 27, unique: name}
  stands: {of: stands, count: 27}
  profession_deck: {of: professions, count: 81}
  choice: {of: professions, by: profession, count: {assassin: 27, commander: 27, healer: 27}}
  secret_profession: {of: professions, backs: same}
  armies: {of: armies, count: 9, unique: house}
  coin: {of: coin, by: id, count: {skull: 1, tree: 1}}   # the faces of one coin
  deaths: {of: deaths, count: 27}
  map: {of: map, count: 1}
  markers: {of: markers, count: 2, fits: calendar}
  orders: {of: orders, count: 90}

variants:
  balance-of-power:
    en: A family has one victim a night, and a healer changes patient each night. With up to 24 players, every family has three characters.
    ru: У семьи одна жертва за ночь, а лекарь каждую ночь меняет пациента. Если игроков не больше 24, в каждой семье три персонажа.
  fire-and-blood:
    en: Once Khal Drogo is dead, the Targaryen army gains 1 each dawn, and the family may sacrifice him.
    ru: После гибели Кхала Дрого армия Таргариенов каждое утро растёт на 1, а семья может принести его в жертву.
  starks-and-tullys:
    en: With 9, 12, 15, 18 or 21 players, the Starks and Tullys replace two families of three.
    ru: Если игроков 9, 12, 15, 18 или 21, Старки и Талли заменяют две семьи по трое.

playtest:
  bots: raider
  ends: 100%
  # A turn is a day with its night, about 600 seconds. Setting up takes 10 to 20 minutes more.
  turns: 2-10
  # The author's families are of 2, 3 and 4, so the standard game is fair only where all that play are of three.
  fair: {9: 5%, 12: 5%, 15: 5%, 18: 5%, 21: 5%}
  notes: {days: 1-10, death markers: 0-27}
  variants:
    balance-of-power:
      ends: 100%
      turns: 3-10
      fair: {8: 5%, 9: 5%, 10: 5%, 11: 5%, 12: 5%, 13: 5%, 14: 5%, 15: 5%, 16: 5%, 17: 5%, 18: 5%, 19: 5%, 20: 5%, 21: 5%, 22: 5%, 23: 5%, 24: 5%}
      notes: {days: 1-10, death markers: 0-27}

rules: {en: rules.en.md, ru: rules.ru.md}

booklets:
  script:
    name: {en: The host’s script, ru: Сценарий ведущего}
    text: {en: script.en.md, ru: script.ru.md}
  notes:
    name: {en: Designer’s notes, ru: Заметки к изданию}
    text: {en: notes.en.md, ru: notes.ru.md}
    optional: true
