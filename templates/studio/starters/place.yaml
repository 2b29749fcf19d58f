layers:
  - background: "{{ game.style.accent }}"
  - {icon: "{{ icon }}", box: [22%, 22%, 56%, 56%], color: white}
  - {text: "{{ name }}", box: [-10, -8, 100%+20, 7], font: display, size: 14, min_size: 7, color: "{{ game.style.ink }}", align: center}
