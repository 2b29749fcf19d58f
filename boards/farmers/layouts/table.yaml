# The table laid for three.
layers:
  - {rect: [0, 0, 100%, 100%], fill: mist, radius: 5}
  - for: x, turn in [[8, 6], [53, 0], [98, -6]]
    rotate: "{{ turn }}"
    box: ["{{ x }}", 4, 40, 46]
    group:
      - {piece: field, box: [0, 0, 33, 46]}
      - {path: M 36 14 H 38 V 38 H 36 Z, fill: ochre, stroke: soot}
      - {path: M 36 14 L 37 10 L 38 14 Z, fill: soot, stroke: soot}
      - {rect: [36, 38, 2, 3], fill: red, stroke: soot}
  - {icon: die-4, box: [146, 13, 10, 10], color: soot, rotate: 14}
  - {icon: die-2, box: [153, 28, 10, 10], color: soot, rotate: -20}
