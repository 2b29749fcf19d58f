# Where the numbers go, counted from the cell's middle, for a cell of one, two, three and four.
layers:
  - let:
      spots:
        - [[0, 0]]
        - [[-4.6, 0], [5.4, 0]]
        - [[0, -5], [-4.6, 5], [4.6, 5]]
        - [[-4.6, -4.8], [5, -4.8], [-4.6, 5], [5, 5]]
  - for: x, y in spots[numbers | length - 1]
    box: ["{{ (cell.width - 9.6) / 2 + x }}", "{{ (cell.height - 9.6) / 2 + y }}", 9.6, 9.6]
    group:
      - {ellipse: [0, 0, 100%, 100%], fill: white, stroke: soot, stroke_width: 0.6, if: loop.index == 1}
      - {text: "{{ numbers[loop.index0] }}", bold: true, size: 22, color: soot, align: center, valign: middle}
