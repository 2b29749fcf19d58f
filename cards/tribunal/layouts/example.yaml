# A card of the rulebook's example, with its `source` and `text`. Its case is not in the box, so that none is spoilt.
layers:
  - {rect: [0.3, 0.3, 100%-0.6, 100%-0.6], radius: 3, fill: white, stroke: soot, stroke_width: 0.3}
  - {use: evidence, box: [4, 4, 55.5, 62]}
