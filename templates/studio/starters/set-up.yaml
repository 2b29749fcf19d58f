layers:
  - background: "{{ game.style.tint }}"
