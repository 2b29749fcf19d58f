layers:
  - {image: art/back-attacks.svg, box: [4.5, 4.5, 100%-9, 100%-9]}
