layers:
  - background: white
  - {icon: "die-{{ pips }}", box: [2%, 2%, 96%, 96%], color: red}
