layers:
  - for: card in ['CY', 'MK', 'YM', 'KC']
    piece: ink
    item: "{{ card }}"
    box: ["{{ 3 + 42.5 * loop.index0 }}", 2, 38.5, 55]
    rotate: "{{ [-4, 2, -2, 4][loop.index0] }}"
