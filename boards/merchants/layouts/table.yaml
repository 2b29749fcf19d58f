# The set-up picture, for three players.
layers:
  - {piece: board, box: [16, 16, 76, 76]}
  - {piece: covers, box: [19, 54, 7, 7]}
  - for: x, y, deal in [[24, 0, 'oats'], [66, 0, 'coal'], [94, 43, 'honey'], [73, 93, 'iodine'], [31, 93, 'copper']]
    piece: deals
    item: "{{ deal }}"
    side: back
    box: ["{{ x }}", "{{ y }}", 10.5, 15]
  - {for: "x, y, ship in [[26, 19, 'red-1'], [82, 47, 'ochre-1'], [33, 82, 'green-1']]", piece: ships, item: "{{ ship }}", box: ["{{ x }}", "{{ y }}", 7, 7]}
  - {for: n in range(3), piece: events, side: back, box: ["{{ 116 + n }}", "{{ 12 - n }}", 12, 12]}
  - {text: {en: Event stack, ru: Стопка событий}, box: [133, 14, 36, 6], font: display, size: 10}
  - {piece: mats, item: red, box: [112, 36, 58, 43.7]}
  - {rect: [112, 36, 58, 43.7], stroke: soot, stroke_width: 0.2}
  - {for: n in range(4), piece: markers, item: red, box: [120.7, "{{ 40.3 + 8.97 * n }}", 3, 3]}
  - {for: n in range(3), piece: flags, item: "red-{{ n + 1 }}", box: ["{{ 112 + 11 * n }}", 84, 10, 7]}
  - {for: "n in [2, 3]", piece: ships, item: "red-{{ n }}", box: ["{{ 126 + 11 * n }}", 82, 10, 10]}
  - {text: {en: What each captain has, ru: Набор каждого капитана}, box: [112, 94, 58, 6], font: display, size: 10, align: center}
