# The table for four, before the first turn.
layers:
  - {rect: [0, 0, 100%, 100%], fill: mist}
  - {piece: board, box: [15, 15, 390, 470]}
  - {piece: events, side: back, box: [26, 442, 35, 35]}
  - {piece: reference, box: [428, 15, 190, 252]}
  - {piece: die, box: [513, 360, 20, 20]}
  - for: scout in rows('pawns')
    box: ["{{ 15 + 155 * loop.index0 }}", 500, 145, 76]
    group:
      - {rect: [0, 0, 100%, 100%], radius: 5, fill: white, stroke: "{{ scout.color }}", stroke_width: 1.6}
      - {piece: pawns, item: "{{ scout.id }}", box: [8, 17, 24, 42]}
      - {text: {en: Your cards, ru: Ваши карточки}, box: [38, 0, 100, 100%], style: label, size: 36, color: green}
