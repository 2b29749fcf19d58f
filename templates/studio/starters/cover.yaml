layers:
  - background: "{{ game.style.accent }}"
  - {rect: [5, 5, 100%-10, 100%-10], radius: 2, stroke: "{{ game.style.tint }}", stroke_width: 0.8}
  - {icon: compass-rose, box: [30%, 16%, 40%, 36%], color: "{{ game.style.tint }}"}
  - {text: "{{ game.title }}", box: [8, 56%, 100%-16, 26%], font: "{{ game.style.title_font }}", bold: true, size: 54, min_size: 6, hyphenate: false, color: "{{ game.style.tint }}", align: center, valign: middle}
