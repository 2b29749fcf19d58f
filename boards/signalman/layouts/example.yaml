# Over the rulebook's example, in the board's mm. Arrows and markers keep to the tiles' edges, so that their pictures show.
layers:
  # Hides the sliver of village that the crop would leave along the top.
  - {path: M0 38H135V45H0Z, fill: sand}
  # The cell that the daze sends him to.
  - {path: M96.65 92.4L109.4 99.8V114.5L96.65 121.9L83.9 114.5V99.8Z, fill: mist}
  - for: arrow in [[23.8, 72.8, 60], [43.6, 84.2, 0], [70.1, 84.2, 0], [94, 102.5, 60]]
    box: ["{{ arrow[0] - 5 }}", "{{ arrow[1] - 3 }}", 10, 6]
    rotate: "{{ arrow[2] }}"
    group:
      - {path: M0 1.9H5.5V0L10 3L5.5 6V4.1H0Z, fill: soot, stroke: white, stroke_width: 0.5}
  - {piece: markers, item: red, box: [26.9, 92, 7, 7]}
  - {piece: markers, item: red, box: [74.5, 93, 7, 7]}
  # Dazed: lying down, with his head to the south-east.
  - box: [84.7, 70.7, 9.6, 16.6]  # a dark edge, or he is lost among the red teeth
    rotate: 150
    group:
      - {path: M0 0H9.6V16.6H0Z, fill: soot}
  - {piece: pawns, item: red, box: [85.5, 71.5, 8, 15], rotate: 150}
