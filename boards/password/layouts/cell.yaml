# Corner marks show where the two cards lie.
layers:
  - {path: M 2 5 V 2 H 5 M 28 2 H 31 V 5 M 31 28 V 31 H 28 M 5 31 H 2 V 28, stroke: green, stroke_width: 0.3}
