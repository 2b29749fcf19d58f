# The two things that an army can do.
layers:
  - {use: cell, box: [1, 1, 28, 28], with: {house: tully, number: 1}}
  - {image: art/arms/baratheon.svg, box: [46, 1, 24, 28]}
  - for: n in range(2)
    box: ["{{ 42 * n }}", 0, 40, 38]
    group:
      - {piece: armies, item: baratheon, box: [24, 6, 15, 25]}
      - {text: {en: "{{ ['Attack', 'Dig in'][n] }}", ru: "{{ ['Напасть', 'Окопаться'][n] }}"}, box: [0, 32, 100%, 6], font: display, size: 12, color: gules, align: center}
