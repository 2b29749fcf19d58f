# Where the numbers go, counted from the cell's middle, for a cell of one, two, three and four.
layers:
  - let:
      spots:
        - [[0, 0]]
        - [[-3.8, 0], [4.4, 0]]
        - [[0, -4], [-3.8, 4], [3.8, 4]]
        - [[-3.8, -3.9], [4.2, -3.9], [-3.8, 4.2], [4.2, 4.2]]
  - for: x, y in spots[numbers | length - 1]
    box: ["{{ (cell.width - 8.4) / 2 + x }}", "{{ (cell.height - 8.4) / 2 + y }}", 8.4, 8.4]
    group:
      - {ellipse: [0, 0, 100%, 100%], fill: white, stroke: red, stroke_width: 0.6, if: loop.index == 1}
      - {text: "{{ numbers[loop.index0] }}", bold: true, size: 19, color: soot, align: center, valign: middle}
