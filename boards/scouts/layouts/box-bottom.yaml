layers:
  - background: white
  - {rect: [-3.2, -3.2, 100%+6.4, 37], fill: soot}
  - {text: "{{ game.title | upper }}", box: [6%, 8, 88%, 20], style: name, size: 44, tracking: 0.04}
  - text:
      en: "Headquarters wants to know what waits beyond the wire. Roll, pick your way among the shell holes, and bring back tracks, photographs, perhaps the plan of attack itself. But every patrol and every false alarm closes a piece of the map for good."
      ru: "Штаб хочет знать, что ждёт за колючей проволокой. Бросайте кубик, пробирайтесь между воронками и добывайте сведения: следы, снимки, а то и сам план наступления. Но каждый патруль и каждая ложная тревога навсегда закрывают клетку поля."
    box: [8%, 40, 84%, 30]
    size: 13
    color: soot
    align: center
    hyphenate: false
  - {piece: board, box: [7%, 27%, 56%, 52%]}
  - for: card in ['orders', 'camera', 'map', 'cutters', 'patrol', 'capture']
    box: ["{{ 65 + 15 * (loop.index0 % 2) }}%", "{{ 29 + 11.5 * (loop.index0 // 2) }}%", 28, 28]
    group:
      - {piece: events, item: "{{ card }}"}
      - {rect: [0, 0, 100%, 100%], stroke: soot, stroke_width: 0.3}
  - {for: "scout in ['observer', 'guide']", piece: pawns, item: "{{ scout }}", box: ["{{ 65 + 15 * loop.index0 }}%", 64%, 28, 14%]}
  - text:
      en: "In the box: a trench map, {{ count_of('events') }} event cards, {{ count_of('pawns') }} scouts, a die, a reference sheet and the rules."
      ru: "В коробке: игровое поле, {{ count_of('events') }} карточек событий, {{ count_of('pawns') }} фишки разведчиков, кубик, памятка и правила."
    box: [12%, 81%, 76%, 8%]
    style: label
    size: 14
    hyphenate: false
  - {rect: [-3.2, 100%-22, 100%+6.4, 25.2], fill: soot}
  - {use: facts, box: [8%, 100%-17, 84%, 10]}
