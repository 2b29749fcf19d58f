# The three positions at the start of a round, with the administrator's steps.
layers:
  - {image: art/dried.svg, box: [0, 8, 18, 22]}
  - {text: {en: DRIED INK, ru: СБРОС}, box: [0, 0, 18, 5], style: terminal, size: 8.5, color: K, align: center, valign: middle}
  - for: cards in [['KM'], ['YC', 'CK'], ['MY', 'CM', 'YK']]
    box: ["{{ 27 + 42.5 * loop.index0 }}", 0, 33.5, 100%]
    group:
      - {rect: [0, 0, 100%, 100%-0.2], stroke: K, stroke_width: 0.25}
      - {rect: [0, 0, 100%, 5], fill: K}
      - {text: {en: "POSITION {{ 4 - loop.index }}", ru: "ПОЗИЦИЯ {{ 4 - loop.index }}"}, box: [0, 0, 100%, 5], style: terminal, size: 8.5, color: white, align: center, valign: middle}
      - {for: card in cards, piece: ink, item: "{{ card }}", box: ["{{ 9.25 + 7.5 * loop.index0 - 3.75 * (loop.length - 1) }}", 7, 15, 100%-9]}
  - {piece: ink, side: back, box: [155, 7, 15, 100%-9]}
  - {text: {en: DECK, ru: КОЛОДА}, box: [154, 0, 17, 5], style: terminal, size: 8.5, color: K, align: center, valign: middle}
  - for: step in [1, 1, 1, 3]
    box: ["{{ 19.5 + 42.5 * loop.index0 }}", 10, 6, 14]
    group:
      - {use: callout, with: {size: 10}, box: [0.4, 0, 5.2, 5.2]}
      - {icon: arrow-left, box: [0, 6.5, 6, 6], color: M}
