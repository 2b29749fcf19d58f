layers:
  - background: ochre
  - {image: art/back.svg, box: [5, 5, 25, 25]}
