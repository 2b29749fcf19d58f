# The table, with the numbers of the rulebook's steps.
layers:
  - use: table
  - for: step, x, y in [[1, 410, 205], [2, 143, 268], [3, 215, 78], [3, 148, 68], [4, 686, 254], [4, 704, 132], [5, 142, 200], [6, 492, 100]]
    box: ["{{ x - 14 }}", "{{ y - 14 }}", 28, 28]
    group:
      - {ellipse: [0, 0, 100%, 100%], fill: soot, stroke: white, stroke_width: 1.6}
      - {text: "{{ step }}", font: sans, bold: true, size: 54, leading: 1, color: white, align: center, valign: middle}
