format: 2
title: {en: Thrones, ru: Престолы}
languages: [en, ru]
players: 8-27   # and a host
minutes: 30-120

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

style: {ink: sable, accent: gules, tint: parchment}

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
    face: coin
    back: coin
    stock: {en: "Thick card, so that it tosses well.", ru: "Толстый картон, чтобы монету было удобно бросать."}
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
  coin: {of: coin, count: 1}
  deaths: {of: deaths, count: 27}
  map: {of: map, count: 1}
  orders: {of: orders, count: 90}

variants:
  balance-of-power:
    en: Every family has three characters and one victim a night, and a healer changes patient each night.
    ru: В каждой семье три персонажа и одна жертва за ночь, а лекарь каждую ночь меняет пациента.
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
      fair: 5%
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
