layers:
  - background: sand
  - {image: art/chart.svg, box: [0, 0, 100%, 100%]}
  - {path: "{{ grid.lines() }}", stroke: green, stroke_width: 0.25}
  - {rect: [3.5, 3.5, 100%-7, 100%-7], stroke: soot, stroke_width: 0.8}
  - {image: art/rose.svg, box: [236, 236, 48, 48]}
  - {text: {en: N, ru: С}, box: [261, 231, 6, 6], font: serif, bold: true, size: 13, color: red}
  - cells: cell
  - {use: coordinates, with: {size: 15, color: soot}}
  - {text: "{{ game.title | upper }}", box: [196, 366, 92, 9], font: serif, bold: true, size: 21, min_size: 16, color: green, align: center, valign: middle}
