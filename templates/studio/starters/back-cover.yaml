layers:
  - background: "{{ game.style.accent }}"
  - {rect: [5, 5, 100%-10, 100%-10], radius: 2, stroke: "{{ game.style.tint }}", stroke_width: 0.8}
  - {text: "{{ game.credits or game.title }}", box: [12%, 66%, 76%, 24%], size: 12, min_size: 6, color: "{{ game.style.tint }}", align: center, valign: bottom}
