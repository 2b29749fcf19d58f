# The table, with the numbers of the steps.
layers:
  - {use: table, with: {laid: true}}
  - for: step, x, y in [[1, 640, 66], [3, 740, 190], [4, 258, 39], [4, 1190, 344], [2, 986, 470], [5, 1180, 486], [6, 332, 470], [7, 40, 290]]
    box: ["{{ x - 24 }}", "{{ y - 24 }}", 48, 48]
    group:
      - {ellipse: [0, 0, 100%, 100%], fill: red, stroke: white, stroke_width: 4}
      - {text: "{{ step }}", style: typed, size: 96, leading: 1, color: white, align: center, valign: middle}
