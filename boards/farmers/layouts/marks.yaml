# A field with pencil marks, 58 mm square, for the rulebook. `marks` has a word for each row and a sign for each
# cell: "." is empty and "*" an exploding mine. `lit` lists the [row, column] of the cells to tint.
layers:
  - let: {cell: 8.4, edge: 7}
  - for: n in range(6)
    group:
      - {icon: "die-{{ n + 1 }}", box: ["{{ edge + cell * n + 1.2 }}", 0, 6, 6], color: green}
      - {icon: "die-{{ n + 1 }}", box: [0, "{{ edge + cell * n + 1.2 }}", 6, 6], color: green}
  - {rect: ["{{ edge }}", "{{ edge }}", "{{ 6 * cell }}", "{{ 6 * cell }}"], fill: mist, radius: 1}
  - for: n in range(36)
    rect: ["{{ edge + cell * (n % 6) + 0.3 }}", "{{ edge + cell * (n // 6) + 0.3 }}", "{{ cell - 0.6 }}", "{{ cell - 0.6 }}"]
    fill: loam
    stroke: green
    stroke_width: 0.2
    radius: 0.8
  - for: r, c in lit
    rect: ["{{ edge + cell * (c - 1) }}", "{{ edge + cell * (r - 1) }}", "{{ cell }}", "{{ cell }}"]
    fill: sand
    radius: 1
    stroke: red
    stroke_width: 0.8
  - for: n in range(36)
    box: ["{{ edge + cell * (n % 6) }}", "{{ edge + cell * (n // 6) }}", "{{ cell }}", "{{ cell }}"]
    group:
      - let: {sign: "{{ marks.split()[n // 6][n % 6] }}"}
      - {image: art/blast.svg, box: [0.4, 0.4, 100%-0.8, 100%-0.8], if: sign == "*"}
      - {text: "{{ sign }}", if: sign not in ".*", font: serif, italic: true, bold: true, size: 17, color: soot, align: center, valign: middle}
