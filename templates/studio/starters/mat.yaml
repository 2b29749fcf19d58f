layers:
  - background: "{{ game.style.tint }}"
  - {rect: [-3.2, -3.2, 100%+6.4, 21.2], fill: "{{ color or game.style.accent }}"}
  - {text: "{{ title }}", box: [8, 4, 100%-16, 12], font: display, size: 22, min_size: 8, color: white, valign: middle}
  - {rect: [8, 24, 50%-12, 100%-31], radius: 3, stroke: "{{ color or game.style.accent }}", stroke_width: 0.6}
  - {rect: [50%+4, 24, 50%-12, 100%-31], radius: 3, stroke: "{{ color or game.style.accent }}", stroke_width: 0.6}
