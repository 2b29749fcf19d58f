layers:
  - background: "{{ game.style.accent }}"
  - {use: coordinates, with: {color: "{{ game.style.tint }}"}}
