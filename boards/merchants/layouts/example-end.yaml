# A stretch of two captains' best tracks.
layers:
  - for: firm, fleet, score in [['sheaf', 'red', 26], ['stag', 'green', 27]]
    box: [0, "{{ 1 + 16 * loop.index0 }}", 78, 14]
    group:
      - {image: "art/firms/{{ firm }}.svg", box: [0, 0, 14, 14]}
      - {rect: [16, 4.5, 62, 5], fill: ochre}
      - {for: "points in range(24, 29)", use: point, box: ["{{ 18 + 12 * loop.index0 }}", 2, 10, 10]}
      - {piece: markers, item: "{{ fleet }}", box: ["{{ 18 + 12 * (score - 24) }}", 2, 10, 10]}
