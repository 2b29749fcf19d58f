layers:
  - background: white
  - {icon: "die-{{ pips }}", box: [0.5, 0.5, 17, 17], color: red}
