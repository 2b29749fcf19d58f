layers:
  - {ellipse: [1.5, 1.5, 13, 13], fill: sand, stroke: red, stroke_width: 0.8}
  - {icon: hourglass, box: [3.5, 3.5, 9, 9], color: soot}
