layers:
  - {image: art/back-ink.svg, box: [4.5, 4.5, 100%-9, 100%-9]}
