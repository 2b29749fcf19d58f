layers:
  - {image: art/bag.svg, box: [2, 2, 100%-4, 100%-4]}
