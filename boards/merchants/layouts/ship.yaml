layers:
  - {image: art/steamer.svg, box: [1, 1.4, 26, 14.3], recolor: {red: "{{ fleet }}"}}
  - {rect: [-3.2, 16, 100%+6.4, 12.2], fill: "{{ fleet }}"}
  - {use: badge, box: [0, 16, 100%, 8.4]}
