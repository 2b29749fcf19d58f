layers:
  - background: "{{ color }}"
  - {image: "art/{{ id }}.svg", box: [14%, 12%, 72%, 72%]}
