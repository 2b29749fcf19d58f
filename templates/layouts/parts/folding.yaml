# For the assembly page: a thing laid flat, an arrow, the thing folded, and a key to the lines. It is 78 x 37 mm.
# `sketch` has path data: `cut`, `creases`, a list of `tabs` with their `hatching`, and the folded thing's `facets`.
layers:
  - let: {line: "#211d1b", crease: "#1f62b5", card: "#f6e6bf", shade: "#d9c08a", glue: "#c9341f"}
  - {path: "{{ sketch.cut }}", fill: "{{ card }}"}
  - {path: "{{ tab }}", for: tab in sketch.tabs, fill: "#ffffff"}
  - {path: "{{ sketch.hatching }}", if: sketch.hatching, stroke: "{{ glue }}", stroke_width: 0.25}
  - {path: "{{ sketch.creases }}", stroke: "{{ crease }}", stroke_width: 0.5, cap: round, dash: [0.01, 0.9]}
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
  - {path: M 22 35 h 6, stroke: "{{ crease }}", stroke_width: 0.5, cap: round, dash: [0.01, 0.9]}
  - {text: "{{ words.key_fold }}", box: [29, 33, 13, 4], font: display, size: 8, min_size: 3, valign: middle}
  - if: sketch.tabs
    group:
      - {path: M 43 36 l 2 -2 m -1 2 l 2 -2 m -1 2 l 2 -2 m -1 2 l 2 -2 m -1 2 l 2 -2, stroke: "{{ glue }}", stroke_width: 0.25}
      - {text: "{{ words.key_glue }}", box: [50, 33, 13, 4], font: display, size: 8, min_size: 3, valign: middle}
