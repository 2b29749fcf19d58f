# A place of a map that has no `face`.
layers:
  - {path: "{{ cell.outline }}", fill: white, stroke: "#211d1b", stroke_width: 0.6, join: round}
