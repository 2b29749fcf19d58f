layers:
  - {image: "art/{{ id }}.svg", box: [8%, 8%, 84%, 84%]}
