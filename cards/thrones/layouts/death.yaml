layers:
  - background: gules
  - {image: art/skull.svg, box: [1.5, 1.5, 21, 21]}
