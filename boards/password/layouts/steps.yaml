# Anna's moves. The arrows lie on the cells' corners, where they hide nothing of her cards.
layers:
  - for: column, angle in [[2, 45], [3, -45], [4, 45]]
    box: ["{{ grid.cell(3, column).x - 5.5 }}", "{{ grid.cell(3, column).y - 5.5 }}", 11, 11]
    group:
      - {ellipse: [0, 0, 100%, 100%], fill: soot, stroke: white, stroke_width: 0.7}
      - {icon: arrow-right, box: [2, 2, 7, 7], color: white, rotate: "{{ angle }}"}
