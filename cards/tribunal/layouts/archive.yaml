# The twenty cases, as a shelf of folders.
layers:
  - for: charge in rows('crimes')
    box: ["{{ loop.index0 % 5 * 36 + 1 }}", "{{ loop.index0 // 5 * 35 }}", 34, 33]
    group:
      - {path: M 0.2 32.8 V 0.2 H 12 L 14.5 4 H 33.8 V 32.8 Z, fill: white, stroke: soot, stroke_width: 0.3}
      - {path: M 0.2 6.5 V 0.2 H 12 L 14.5 4 H 33.8 V 6.5 Z, fill: sand, stroke: soot, stroke_width: 0.3}
      - {text: "{{ charge.case }}", box: [1, 0.6, 11, 5.6], style: typed, size: 12, color: red}
      - {use: emblem, box: [9, 8, 16, 16], with: {of_case: "{{ charge.case }}"}}
      - {text: "{{ charge.title }}", box: [1, 24.4, 32, 8], style: typed, size: 8.5, leading: 1}
