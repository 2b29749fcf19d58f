# One way to lay a zone, for the host's chart.
layers:
  - let: {signs: {I: star, L: envelope, R: question, S: hourglass}, fills: {I: ochre, L: sand, R: mist, S: white}}
  - for: line in plan.lines
    box: [0.5, "{{ 0.5 + 8 * loop.index0 }}", 48, 8]
    group:
      - for: kind in line | list
        box: ["{{ 8 * loop.index0 }}", 0, 8, 8]
        group:
          - {rect: [0, 0, 8, 8], fill: "{{ fills[kind] }}", stroke: soot, stroke_width: 0.2}
          - {icon: "{{ signs[kind] }}", box: [1.6, 1.6, 4.8, 4.8], color: soot}
