# The open ports for two players, with a deal that leads two ports on from Norhaven.
layers:
  - {piece: deals, item: apples, box: [0.5, 5, 28, 40]}
  - {rect: [37, 7, 36, 36], radius: 3, fill: mist, stroke: green, stroke_width: 0.4}
  - {path: M64 12 Q70 26 64 35 Q58 40 51 38, stroke: red, stroke_width: 0.9, cap: round}
  - {path: M48 37.4 L52.4 36 L51.6 40.2 Z, fill: red}
  - for: port, x, y, label, count in [[1, 42, 7, -7.5, ''], [2, 64, 7, -7.5, ''], [4, 67, 43, 3.5, '1'], [5, 46, 43, 3.5, '2']]
    box: ["{{ x - 10 }}", "{{ y }}", 20, 8]
    group:
      - {ellipse: [7, -3, 6, 6], fill: "{{ 'red' if count else 'white' }}", stroke: soot, stroke_width: 0.3}
      - {text: "{{ count }}", box: [7, -3, 6, 6], style: label, size: 10, color: white}
      - {text: "{{ row('board', port=port).name }}", box: [0, "{{ label + 0.5 }}", 20, 4], style: label, size: 9}
  - {piece: flags, item: red-1, box: [38, 31, 10, 6.4]}
  - {piece: ships, item: red-1, box: [52, 11, 10, 9]}
