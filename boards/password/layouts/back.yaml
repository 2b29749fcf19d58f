layers:
  - {image: art/back.svg, box: [0, 0, 100%, 100%]}
