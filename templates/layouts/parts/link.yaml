# A link of a map that has no `link_face`: a line, with a dot between each two of its steps.
layers:
  - {path: "{{ link.path }}", stroke: "#211d1b", stroke_width: 0.8, cap: round, join: round}
  - for: dot in link.stops
    ellipse: ["{{ dot.x - 1.4 }}", "{{ dot.y - 1.4 }}", 2.8, 2.8]
    fill: white
    stroke: "#211d1b"
    stroke_width: 0.6
