layers:
  - background: "{{ color or game.style.accent }}"
  - {icon: "{{ icon }}", box: [30%, 20%, 40%, 38%], color: white}
  - {text: "{{ title }}", box: [15%, 60%, 70%, 16%], font: display, size: 13, min_size: 6, color: white, align: center, valign: middle}
