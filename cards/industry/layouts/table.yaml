# The set-up picture, for two players.
layers:
  - let: {start: "{{ row('terms', id='start') }}"}
  - {rect: [0, 0, 100%, 100%], radius: 6, fill: sand}
  - {image: art/bag.svg, box: [72, 2, 28, 28]}
  - {for: n in range(5), piece: gold, box: ["{{ 20 + n * 5 }}", "{{ 10 + n % 2 * 5 }}", 10, 10]}
  - {for: n in range(5), piece: workers, box: ["{{ 122 + n * 5 }}", "{{ 10 + n % 2 * 5 }}", 10, 10]}
  - for: x, weapon in [[5, 'tank'], [89, 'zeppelin']]
    box: ["{{ x }}", 38, 78, 50]
    group:
      - {piece: factories, item: "factory-{{ weapon }}", box: [0, 0, 58, 40.3]}
      - {for: n in range(8), piece: spares, item: "spare-{{ weapon }}-{{ 8 - n }}", box: [62, "{{ 28 - n * 4 }}", 12, 12]}
      - {for: n in range(start.workers), piece: workers, box: ["{{ n * 9 }}", 42, 8, 8]}
      - {for: n in range(start.gold), piece: gold, box: ["{{ 50 - n * 9 }}", 42, 8, 8]}
      - {text: {en: spares, ru: запчасти}, box: [59, 41, 18, 5], font: display, size: 10, color: soot, align: center}
  - for: n in range(3)
    text:
      en: "{{ ['supply of gold', 'all parts and defects', 'supply of workers'][n] }}"
      ru: "{{ ['запас золота', 'все детали и брак', 'запас работников'][n] }}"
    box: ["{{ 10 + n * 51 }}", 29.5, 50, 5]
    font: display
    size: 10
    color: soot
    align: center
