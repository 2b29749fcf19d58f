layers:
  - background: "{{ game.style.tint }}"
  - {rect: [5, 5, 100%-10, 100%-10], radius: 4, stroke: "{{ game.style.accent }}", stroke_width: 1.2}
  - {text: "{{ game.title }}", box: [12, 11, 100%-24, 17], font: display, size: 32, min_size: 10, color: "{{ game.style.accent }}", align: center, valign: middle}
