layers:
  - background: mist
  - {image: art/bag.svg, box: [11%, 8%, 78%, 78%]}
