layers:
  - {image: art/back-plot.svg, box: [0, 0, 100%, 100%]}
