layers:
  - {path: "{{ grid.area(zone='sea') }}", fill: pale}
  - cells: cell
  - {path: "{{ grid.lines() }}", stroke: ink}
  - {path: "{{ grid.borders('zone') }}", stroke: ink, stroke_width: 0.8}
  - {use: coordinates, with: {letters: numbers, size: 9, color: ink}}
  - {text: "{{ grid.rows }}×{{ grid.columns }} {{ grid.at(2, 3).zone }} {{ grid.cell(2, 3).name }}", box: [200, 20, 80, 10]}
