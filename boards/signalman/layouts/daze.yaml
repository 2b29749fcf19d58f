# How a daze turns a pawn, in 84 x 56 mm.
layers:
  - {piece: hexes, item: rope, box: [3, 3, 24.5, 28.3]}
  - {piece: hexes, item: daze, box: [29, 3, 24.5, 28.3]}
  - for: x, y, tone in [[55, 3, 'white'], [42, 25.5, 'mist']]
    box: ["{{ x }}", "{{ y }}", 24.5, 28.3]
    group:
      - {path: M12.25 0L24.5 7.1V21.2L12.25 28.3L0 21.2V7.1Z, fill: "{{ tone }}", stroke: soot, stroke_width: 0.25}
  - {icon: cross, box: [62.2, 12, 10, 10], color: red}
  - for: x, y, angle in [[27, 17, 0], [51, 34, 60]]
    box: ["{{ x - 5 }}", "{{ y - 3 }}", 10, 6]
    rotate: "{{ angle }}"
    group:
      - {path: M0 1.9H5.5V0L10 3L5.5 6V4.1H0Z, fill: soot, stroke: white, stroke_width: 0.5}
