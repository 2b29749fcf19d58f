layers:
  - {image: art/front.svg, slice: [1, 1, 1]}
  - cells: cell
  - {path: "{{ grid.lines() }}", stroke: green, stroke_width: 0.3}
  - {path: "{{ grid.borders('zone') }}", stroke: soot, stroke_width: 0.8, cap: round}
  - {text: "{{ game.title | upper }}", box: [126, 9, 140, 20], font: serif, bold: true, size: 42, color: red, align: center, valign: middle}
