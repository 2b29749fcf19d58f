# The picture of a move is cropped through the zone's name, so this paints the name out.
layers:
  - {rect: ["{{ grid.cell(1, 7).x }}", 46, 198, 7.2], fill: "{{ row('zones', id='food').color }}"}
