layers:
  - use: poster
  - {text: "{{ game.title }} · {{ words.rules }}", box: [8%, 95%, 84%, 2.2%], style: label, size: 12, color: ochre}
