# Over the rulebook's picture of a team game, in the board's mm.
layers:
  - for: player, row, column, course in [['red', 1, 1, 'M17 61C110 70 60 150 150 150S230 130 250 170'], ['green', 14, 14, 'M375 360C300 340 360 260 290 245S270 200 250 170'], ['ochre', 1, 14, 'M362 61C300 70 250 60 215 105'], ['soot', 14, 1, 'M30 360C110 360 70 280 140 265']]
    group:
      - let: {corner: "{{ grid.cell(row, column) }}"}
      - {path: "{{ course }}", stroke: "{{ player }}", stroke_width: 5, cap: round}
      - {piece: markers, item: "{{ player }}", box: ["{{ corner.cx - 16 }}", "{{ corner.cy - 16 }}", 32, 32]}
  - {star: [228, 148, 44, 44], points: 8, fill: ochre, stroke: soot, stroke_width: 2}
