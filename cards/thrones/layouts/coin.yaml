layers:
  - background: or
  - {image: "art/coin-{{ id }}.svg", box: [1.5, 1.5, 37, 37]}
