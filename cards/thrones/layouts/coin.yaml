layers:
  - background: or
  - {image: "art/coin-{{ 'skull' if piece.side == 'face' else 'tree' }}.svg", box: [1.5, 1.5, 37, 37]}
