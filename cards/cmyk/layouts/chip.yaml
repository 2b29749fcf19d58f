layers:
  - background: Y
  - {image: art/token.svg, box: [2.5, 2.5, 15, 15]}
