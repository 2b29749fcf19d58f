# The first stretch of the road.
layers:
  - {image: art/zones/medicine.svg, box: [0, 0, 65%, 100%], fit: cover, focus: bottom}
  - {image: art/zones/food.svg, box: [64.9%, 0, 35.1%, 100%], fit: cover, focus: [42%, 100%]}
