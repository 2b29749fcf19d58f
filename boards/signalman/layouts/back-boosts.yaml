layers:
  - {image: art/back-boosts.svg}
