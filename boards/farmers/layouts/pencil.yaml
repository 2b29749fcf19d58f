layers:
  - background: sand
  - {image: art/pencil.svg, box: [12%, 12%, 76%, 76%]}
