layers:
  - background: ink
  - {rect: [6, 6, 100%-12, 100%-12], radius: 2, stroke: paper, stroke_width: 0.5}
  - for: name, sign in [['fire', 'flame'], ['water', 'drop'], ['wood', 'leaf']]
    box: ["{{ 24.25 + 11 * sin(loop.index0 * 120) }}", "{{ 29 - 11 * cos(loop.index0 * 120) }}", 15, 15]
    group:
      - {ellipse: [0, 0, 15, 15], fill: "{{ name }}"}
      - {icon: "{{ sign }}", box: [2.5, 2.5, 10, 10], color: paper}
  - {text: "{{ game.title | upper }}", box: [8, 57, 100%-16, 14], font: display, size: 22, min_size: 8, tracking: 0.08, color: paper, align: center, valign: middle}
