# The top of the log, filled in for the day and the night of the examples. A `line` counts rows from the Starks' own.
layers:
  - let: {step: 5.1, day: 27, first_day: 1, n: 0}
  - box: [0.5, 0.5, 83, 71.2]
    clip: true
    group:
      - for: family in rows('houses')[:3]
        use: log-family
        box: [0, "{{ 10 + step * [0, 5, 8][loop.index0] }}", 100%, "{{ step }}"]
      - {use: log-day, box: [56, 0, "{{ day }}", 100%]}
      # The rings: 0 is an assassin, 1 a commander and 2 a healer.
      - for: line, skill in [[1, 0], [2, 1], [3, 2], [4, 2], [6, 1], [7, 0], [9, 1], [10, 1], [11, 2]]
        ellipse: ["{{ 34 + 7 * skill }}", "{{ 10 + step * line }}", 6, "{{ step }}"]
        stroke: azure
        stroke_width: 0.35
      - for: line, part, mark in [[0, 0, '2'], [0, 1, '4'], [2, 1, '4'], [4, 3, 'o'], [5, 0, '2'], [6, 3, '/o'], [8, 0, '3'], [9, 1, '2'], [11, 3, '//o']]
        text: "{{ mark }}"
        box: ["{{ 56 + day / 4 * part }}", "{{ 10 + step * line }}", "{{ day / 4 }}", "{{ step }}"]
        bold: true
        size: 10
        color: azure
        align: center
        valign: middle
      # Isolde is crossed out.
      - {path: M1.5 69L20 68.4, stroke: azure, stroke_width: 0.4}
  - {rect: [0.5, 0.5, 83, 71.2], stroke: sable, stroke_width: 0.6}
