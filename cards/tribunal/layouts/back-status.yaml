layers:
  - {image: art/back-status.svg, box: [0, 0, 100%, 100%]}
