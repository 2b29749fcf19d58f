layers:
  - {rect: [-0.5, -0.5, 100%+1, 100%+1], stroke: ochre, stroke_width: 6}
  - {rect: [1.5, 1.5, 100%-3, 100%-3], stroke: soot, stroke_width: 1, dash: [2, 2]}
  - {rect: [2.6, 2.6, 100%-5.2, 100%-5.2], stroke: soot, stroke_width: 0.3}
