layers:
  - background: sand
  - {icon: "die-{{ pips }}", box: [1.5, 1.5, 17, 17], color: soot}
