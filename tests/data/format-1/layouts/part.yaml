layers:
  - {rect: [0, 0, 50%, 100%], fill: "{{ shade }}"}
