layers:
  - {image: art/scene.svg, slice: [2, 1, "{{ part }}"]}
