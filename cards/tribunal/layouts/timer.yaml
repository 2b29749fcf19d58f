layers:
  - background: white
  - {image: art/timer.svg, box: [6%, 3%, 88%, 88%]}
