# The table, with the numbers of the rulebook's steps.
layers:
  - use: table
  - for: step, x, y in [[1, 232, 40], [2, 43, 420], [3, 72, 500], [4, 523, 280], [5, 558, 370]]
    box: ["{{ x - 15 }}", "{{ y - 15 }}", 30, 30]
    group:
      - {ellipse: [0, 0, 100%, 100%], fill: red, stroke: white, stroke_width: 2}
      - {text: "{{ step }}", style: name, size: 56, color: white}
