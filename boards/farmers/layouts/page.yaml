# Furrows along the foot, with sprouts that grow from left to right.
layers:
  - {image: art/furrows.svg, box: [-3.2, 100%-11, 100%+6.4, 20], fit: cover}
