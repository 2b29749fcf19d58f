# For the rulebook: the cells of `stops` are outlined, and those of `draws` get a card.
layers:
  - for: line, place in stops
    box: "{{ grid.cell(line, place).box }}"
    group:
      - {rect: [1.2, 1.2, 100%-2.4, 100%-2.4], stroke: red, stroke_width: 1.6}
      - {piece: events, side: back, box: [100%-13, 1, 12, 12], if: "[line, place] in draws"}
