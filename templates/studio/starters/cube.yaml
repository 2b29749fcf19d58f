layers:
  - background: "{{ color or game.style.accent }}"
