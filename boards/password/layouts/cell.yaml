# The ground's picture has the lines. A dot marks where the two cards lie.
layers:
  - {ellipse: [15.7, 15.7, 1.6, 1.6], fill: white, stroke: soot, stroke_width: 0.2}
