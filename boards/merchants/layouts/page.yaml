# A rope over a wave, with a compass between its two lengths.
layers:
  - {image: art/rope.svg, box: [50%-84, 6, 76, 7.2]}
  - {image: art/rope.svg, box: [50%+8, 6, 76, 7.2], flip: x}
  - {image: art/rose.svg, box: [50%-5.5, 4, 11, 11]}
