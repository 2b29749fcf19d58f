# The table and one sheet close up, with the numbers of the rulebook's steps.
layers:
  - {use: table, box: [0, 0, 990, 660]}
  - {path: M 780 30 L 1020 2 M 780 317 L 1020 658, stroke: green, stroke_width: 2, dash: [8, 8]}
  - {rect: [1020, 2, 460, 656], fill: white, stroke: green, stroke_width: 2}
  - {piece: field, box: [1024, 6, 452, 648]}
  - for: step, x, y in [[1, 120, 160], [1, 256, 222], [2, 1330, 26], [2, 1250, 300], [3, 1008, 612], [4, 910, 240]]
    box: ["{{ x - 28 }}", "{{ y - 28 }}", 56, 56]
    group:
      - {ellipse: [0, 0, 100%, 100%], fill: red, stroke: white, stroke_width: 4}
      - {text: "{{ step }}", style: label, size: 110, color: white}
