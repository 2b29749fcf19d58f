# The rulebook's cover and the box's lid: day and night over the empty throne, which the nine shields crown.
layers:
  - let: {unit: "{{ piece.width / 210 }}", scene: "{{ [piece.width * 0.8, piece.height * 0.59] | min }}"}
  - background: gules
  - {rect: [2.5%, 2%, 95%, 96%], fill: parchment, stroke: or, stroke_width: 2}
  - for: n in range(10)
    image: art/ivy.svg
    box: ["{{ '3.4%' if n < 5 else '90.4%' }}", "{{ 4 + 18.4 * (n % 5) }}%", 6.2%, 18.4%]
    fit: stretch
  - {use: ribbon, box: [11%, 4.5%, 78%, 11.5%], with: {label: "{{ game.title }}", type_size: "{{ (62 if game.language == 'en' else 54) * unit }}"}}
  - text: {en: Nine families. One crown. No promise is binding., ru: Девять семей. Одна корона. Никому нельзя верить.}
    box: [11%, 16.3%, 78%, 4.4%]
    italic: true
    size: "{{ 17 * unit }}"
    color: sable
    align: center
    valign: middle
  - box: ["{{ (piece.width - scene) / 2 }}", 21.5%, "{{ scene }}", "{{ scene }}"]
    group:
      - {image: art/realm.svg}
      - for: family in rows('houses')
        image: "art/arms/{{ family.house }}.svg"
        box: ["{{ 44.7 + 28.6 * sin(25 * loop.index0 - 100) }}%", "{{ 43 - 28.6 * cos(25 * loop.index0 - 100) }}%", 10.6%, 12.7%]
      - {image: art/throne.svg, box: [25%, 35%, 50%, 53%]}
      - {rect: [0, 0, 100%, 100%], stroke: sable, stroke_width: 2.6}
      - {rect: [0, 0, 100%, 100%], stroke: or, stroke_width: 1.5}
  - for: n in range(2)
    box: ["{{ 10.5 + 49 * n }}%", 83%, "{{ 47 - 17 * n }}%", 5.4%]
    group:
      - {rect: [0, 0, 100%, 100%], fill: "{{ ['gules', 'azure'][n] }}", stroke: sable, stroke_width: 0.6}
      - text:
          en: "{{ [game.players | replace('-', '–') ~ ' players and a host', game.minutes | replace('-', '–') ~ ' minutes'][n] }}"
          ru: "{{ [game.players | replace('-', '–') ~ ' игроков и ведущий', game.minutes | replace('-', '–') ~ ' минут'][n] }}"
        bold: true
        size: "{{ 17 * unit }}"
        color: white
        align: center
        valign: middle
  - text:
      en: "{{ game.title }}, version {{ game.version }} · An unofficial fan game by WoM"
      ru: "«{{ game.title }}», версия {{ game.version }} · Неофициальная фанатская игра от WoM"
    box: [11%, 90%, 78%, 5%]
    bold: true
    size: "{{ 12.5 * unit }}"
    color: sable
    align: center
    valign: middle
