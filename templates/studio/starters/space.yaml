layers:
  - background: "{{ color or game.style.accent }}"
  - {icon: "{{ icon }}", box: [22%, 22%, 56%, 56%], color: white}
  - {text: "{{ cell.number }}", if: not icon, box: [10%, 10%, 80%, 80%], font: display, size: 20, min_size: 7, color: white, align: center, valign: middle}
