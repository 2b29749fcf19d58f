layers:
  - background: "{{ color or game.style.tint }}"
  - {path: "{{ cell.outline }}", stroke: "{{ game.style.accent }}", stroke_width: 0.6}
  - {icon: "{{ icon }}", box: [22%, 22%, 56%, 56%], color: "{{ game.style.ink }}"}
