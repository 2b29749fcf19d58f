# Pencil marks over the field. `marks` has a word for each row and a sign for each cell:
# "." is empty and "*" an exploding mine. `lit` lists the [row, column] of the cells to tint.
layers:
  - for: r, c in lit
    rect: "{{ grid.cell(r, c).box }}"
    fill: sand
    stroke: red
    stroke_width: 0.8
  - for: n in range(grid.rows * grid.columns)
    box: "{{ grid.cell(n // grid.columns + 1, n % grid.columns + 1).box }}"
    group:
      - let: {sign: "{{ marks.split()[n // grid.columns][n % grid.columns] }}"}
      - {image: art/blast.svg, box: [1, 1, 100%-2, 100%-2], if: sign == "*"}
      - {text: "{{ sign }}", if: sign not in ".*", font: serif, italic: true, size: 46, color: soot, align: center, valign: middle}
  - for: n in range(1, 7)
    group:
      - {icon: "die-{{ n }}", box: ["{{ grid.cell(1, n).x + 1 }}", "{{ grid.y + 1 }}", 7, 7], color: green}
      - {icon: "die-{{ n }}", box: ["{{ grid.x + 1 }}", "{{ grid.cell(n, 1).y + 1 }}", 7, 7], color: green, if: n > 1}
