layers:
  - background: "{{ fleet }}"
  - {use: badge, box: [0, 0, 19, 100%]}
