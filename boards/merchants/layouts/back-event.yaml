layers:
  - background: mist
  - {image: art/rose.svg, box: [4, 4, 24, 24], recolor: {red: soot}}
