# The court in session, in a square box.
layers:
  - {image: art/court/hall.svg}
  - {image: art/roles/judge.svg, box: [31%, 8.2%, 38%, 38%]}
  - {image: art/roles/clerk.svg, box: [8%, 31.4%, 25%, 25%]}
  - {image: art/roles/scholar.svg, box: [67%, 31.4%, 25%, 25%]}
  - {image: art/court/bench.svg}
  - {ellipse: [41.5%, 47.2%, 17%, 17%], fill: sand}
  - {image: art/scales.svg, box: [43.2%, 48.8%, 13.6%, 13.6%]}
  - {image: art/roles/prosecutor.svg, box: [0, 54.4%, 32%, 32%]}
  - {image: art/roles/defender.svg, box: [68%, 54.4%, 32%, 32%]}
  - {image: art/roles/defendant.svg, box: [31%, 65.3%, 38%, 38%]}
  - {image: art/court/bar.svg}
  - {rect: [0, 0, 100%, 100%], stroke: soot, stroke_width: 1}
