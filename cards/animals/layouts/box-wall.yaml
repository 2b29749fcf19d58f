layers:
  - background: green
  - {text: "{{ game.title }}", box: [20, 15%, 100%-40, 70%], style: lettering, size: 24, min_size: 14, color: white}
  - {icon: dog, box: [6, 20%, 12, 60%], color: sand}
  - {icon: cat, box: [100%-18, 20%, 12, 60%], color: sand}
