# An open ledger. Each firm's track is coiled round its brass plate, and each ship has a cargo tag at the foot.
layers:
  - let: {pay: "{{ row('terms', id='reputation') }}"}
  - background: green
  - {image: art/ledger.svg, box: [-3, -3, 258, 196]}
  - {image: art/steamer.svg, box: [9, 4.5, 23, 12.6]}
  - {text: {en: Captain’s Ledger, ru: Конторская книга}, box: [34, 5.5, 86, 11], style: name, italic: true, size: 24}
  - text:
      en: "A deal pays {{ pay.main }} + {{ pay.side }} + {{ pay.side }}. A ship costs {{ pay.ship }} with one firm.\nThe goal is the red space for your number of players."
      ru: "Сделка приносит {{ pay.main }} + {{ pay.side }} + {{ pay.side }}. Корабль стоит {{ pay.ship }} у одной фирмы.\nЦель — красное деление с вашим числом игроков."
    box: [131, 6, 112, 11]
    font: serif
    italic: true
    size: 10.5
    color: soot
    align: center
    valign: middle
  - for: firm in rows('firms')
    box: ["{{ 33.5 + 123 * (loop.index0 % 2) }}", "{{ 45.5 + 76.5 * (loop.index0 // 2) }}", 63, 23]
    group:
      - {rect: [0, 0, 100%, 100%], radius: 3, fill: sand, stroke: ochre, stroke_width: 1}
      - {image: "art/firms/{{ firm.id }}.svg", box: [2.5, 2.5, 18, 18]}
      - {text: {en: REPUTATION WITH, ru: РЕПУТАЦИЯ У ФИРМЫ}, box: [21, 2.5, 40, 4.5], style: label, size: 8, tracking: 0.1, color: green}
      - {text: "{{ firm.name }}", box: [21, 7, 40, 13.5], style: name, size: 15, leading: 1.05, hyphenate: false}
  - cells: point
  - for: number in range(1, claims.fleet.count + 1)
    box: ["{{ 10 + 81 * loop.index0 }}", 173, 70, 11]
    group:
      - {path: M5 0 H70 V11 H5 L0 8 V3 Z, fill: sand, stroke: soot, stroke_width: 0.3}
      - {ellipse: [3, 4, 3, 3], fill: white, stroke: red, stroke_width: 0.8}
      - {text: {en: "Ship {{ number }}", ru: "Корабль {{ number }}"}, box: [8, 0, 29, 11], style: name, size: 14, align: left}
      - {text: {en: "Its cards go here :arrow-down:", ru: "Его карты — сюда :arrow-down:"}, box: [35, 0, 33, 11], markup: true, style: label, size: 10, color: green, align: right}
