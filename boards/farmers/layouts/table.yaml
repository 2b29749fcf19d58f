# The table for six, before the first turn.
layers:
  - {rect: [0, 0, 100%, 100%], fill: mist}
  - for: n in range(6)
    box: ["{{ 20 + 280 * (n % 3) }}", "{{ 30 + 322 * (n // 3) }}", 260, 287]
    group:
      - {piece: field, box: [0, 0, 200, 287]}
      - {piece: pencils, box: [206, 222, 60, 60]}
  - {ellipse: [850, 274, 120, 120], fill: sand, stroke: green, stroke_width: 3}
  - {for: "x in [880, 916]", piece: dice, box: ["{{ x }}", 322, 24, 24]}
