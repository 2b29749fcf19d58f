layers:
  - {image: art/back-roles.svg, box: [0, 0, 100%, 100%]}
