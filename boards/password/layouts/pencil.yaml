layers:
  - background: mist
  - {path: M 7 33 L 9.5 25.5 L 28 7 L 33 12 L 14.5 30.5 Z, fill: sand, stroke: soot, stroke_width: 0.6, join: round}
  - {path: M 11 24 L 25 10 L 30 15 L 16 29 Z, fill: ochre, stroke: soot, stroke_width: 0.6, join: round}
  - {path: M 25 10 L 28 7 L 33 12 L 30 15 Z, fill: red, stroke: soot, stroke_width: 0.6, join: round}
  - {path: M 7 33 L 8.1 29.7 L 10.3 31.9 Z, fill: soot}
