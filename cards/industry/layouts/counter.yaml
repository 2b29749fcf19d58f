layers:
  - background: "{{ rim }}"
  - {image: "art/{{ id }}.svg", box: [1.5, 1.5, 17, 17]}
