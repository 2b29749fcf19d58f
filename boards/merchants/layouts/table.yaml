# The table for four, before the first turn.
layers:
  - {rect: [0, 0, 100%, 100%], fill: sand}
  - {piece: board, box: [270, 130, 380, 380]}
  - for: port, x, y, pile in [[1, 282, 34, 378], [2, 512, 34, 608], [3, 656, 282, 752], [4, 537, 516, 487], [5, 327, 516, 277], [6, 174, 282, 124]]
    group:
      - {piece: quays, item: "{{ row('quays', port=port).id }}", box: ["{{ x }}", "{{ y }}", 90, 76]}
      - {piece: deals, side: back, box: ["{{ pile }}", "{{ y + 6 }}", 44.45, 63.5]}
  # Each captain's place, and the quay where their first ship stands.
  - for: fleet, x, y, quay in [['red', 8, 8, [288, 62]], ['ochre', 660, 8, [662, 310]], ['green', 660, 372, [543, 544]], ['soot', 8, 372, [180, 310]]]
    group:
      - {piece: ships, item: "{{ fleet }}-1", box: ["{{ quay[0] }}", "{{ quay[1] }}", 28, 25]}
      - box: ["{{ x }}", "{{ y }}", 252, 260]
        group:
          - {piece: mats, box: [0, 0, 252, 190]}
          - {for: "start in rows('mats', points=0)", piece: markers, item: "{{ fleet }}", box: ["{{ start.x - 5 }}", "{{ start.y - 5 }}", 10, 10]}
          - {for: n in range(3), piece: flags, item: "{{ fleet }}-{{ n + 1 }}", box: ["{{ 14 + 81 * n }}", 200, 22, 14]}
          - {for: "n in [1, 2]", piece: ships, item: "{{ fleet }}-{{ n + 1 }}", box: ["{{ 42 + 81 * n }}", 196, 28, 25]}
  - {piece: events, side: back, box: [852, 304, 32, 32]}
  - {piece: rescues, side: back, box: [40, 280, 44.45, 63.5]}
  - {piece: die, box: [812, 311, 18, 18]}
  - {rect: [438, 36, 62, 72], radius: 4, stroke: green, stroke_width: 1.2}
  - {text: {en: Discards, ru: Сброс}, box: [438, 36, 62, 72], style: label, size: 42, color: green}
  - {for: "cover in rows('covers')", piece: covers, item: "{{ cover.id }}", box: ["{{ 422 + 41 * loop.index0 }}", 598, 35, 35]}
