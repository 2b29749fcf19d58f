layers:
  - background: "{{ color or game.style.accent }}"
  - {icon: "{{ icon }}", box: [18%, 18%, 64%, 64%], color: white}
