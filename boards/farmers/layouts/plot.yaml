# A cell stays bare paper, for the pencil and the eraser.
layers:
  - {rect: [0, 0, 100%, 100%], stroke: green, stroke_width: 0.2}
