layers:
  - background: white
  - {icon: "{{ icon }}", box: [0, 0, 100%, 100%], color: black}
