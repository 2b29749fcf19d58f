layers:
  - background: sand
  - {rect: [-3.2, 100%-12, 100%+6.4, 15.2], fill: green}
  - {image: art/steamer.svg, box: [6, 100%-33, 40, 22]}
  - {image: art/ports/1.svg, box: [100%-40, 100%-33, 32, 22.4]}
  - {text: "{{ game.title | upper }}", box: [48, 5, 100%-92, 100%-19], style: name, size: 32, min_size: 18, leading: 1, color: red, hyphenate: false}
  - {use: facts, box: [20%, 100%-11, 60%, 7]}
