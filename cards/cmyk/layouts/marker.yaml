layers:
  - background: white
  - {ellipse: [2, 2, 16, 16], stroke: M, stroke_width: 1}
  - {image: art/drop.svg, box: [4, 3.6, 12, 12]}
