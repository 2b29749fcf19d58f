layers:
  - background: soot
  - {image: art/emblem.svg, box: [8, 50%-11, 22, 22]}
  - {image: art/events/map.svg, box: [100%-30, 50%-11, 22, 22]}
  - {text: "{{ game.title | upper }}", box: [34, 50%-12, 100%-68, 16], style: name, size: 38, min_size: 20, tracking: 0.04}
  - {use: facts, box: [25%, 50%+5, 50%, 6]}
