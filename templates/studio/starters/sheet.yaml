layers:
  - {text: "{{ title }}", box: [10, 10, 100%-20, 18], font: display, size: 32, min_size: 10, color: "{{ game.style.accent }}", valign: middle}
  - {rect: [10, 30, 100%-20, 0.8], fill: "{{ game.style.accent }}"}
  - {markdown: "{{ text }}", box: [10, 38, 100%-20, 100%-48], size: 16, min_size: 7}
