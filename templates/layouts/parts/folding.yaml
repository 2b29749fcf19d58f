# For the assembly page: a thing laid flat, an arrow, the thing folded, and a key to the lines. It is 78 x 37 mm.
# `sketch` has path data: `cut`, `creases`, `tabs`, and the `facets` of the folded thing.
layers:
  - let: {line: "#211d1b", crease: "#1f62b5", card: "#f6e6bf", shade: "#d9c08a", glue: "#8c8c8c"}
  - {path: "{{ sketch.cut }}", fill: "{{ card }}"}
  - {path: "{{ sketch.tabs }}", if: sketch.tabs, fill: "{{ glue }}"}
  - {path: "{{ sketch.creases }}", stroke: "{{ crease }}", stroke_width: 0.3, dash: [1.2, 0.5, 0.3, 0.5]}
  - {path: "{{ sketch.cut }}", stroke: "{{ line }}", stroke_width: 0.3, join: round}
  - {path: M 43 15.3 h 4 v -1.5 l 3 2.2 l -3 2.2 v -1.5 h -4 z, if: sketch.facets, fill: "{{ line }}"}
  - for: facet in sketch.facets
    path: "{{ facet.path }}"
    fill: "{{ shade if facet.is_shaded else card }}"
    stroke: "{{ line }}"
    stroke_width: 0.3
    join: round
  - {path: M 1 35 h 6, stroke: "{{ line }}", stroke_width: 0.3}
  - {text: "{{ words.key_cut }}", box: [8, 33, 13, 4], font: display, size: 8, min_size: 3, valign: middle}
  - {path: M 22 35 h 6.2, stroke: "{{ crease }}", stroke_width: 0.3, dash: [1.2, 0.5, 0.3, 0.5]}
  - {text: "{{ words.key_fold }}", box: [29, 33, 13, 4], font: display, size: 8, min_size: 3, valign: middle}
  - {rect: [44, 33.8, 5, 2.4], if: sketch.tabs, fill: "{{ glue }}"}
  - {text: "{{ words.key_glue }}", if: sketch.tabs, box: [50, 33, 13, 4], font: display, size: 8, min_size: 3, valign: middle}
