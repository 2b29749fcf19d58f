layers:
  - {rect: [-3.2, -3.2, 100%+6.4, 10], fill: "{{ game.style.accent }}"}
