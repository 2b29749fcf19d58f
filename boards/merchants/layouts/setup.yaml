# The table, with the numbers of the rulebook's steps.
layers:
  - use: table
  # Shuffled piles show different logos.
  - for: deal, x, y in [['coal', 608, 40], ['honey', 752, 288], ['iodine', 487, 522], ['copper', 124, 288]]
    piece: deals
    item: "{{ deal }}"
    side: back
    box: ["{{ x }}", "{{ y }}", 44.45, 63.5]
  - for: step, x, y in [[1, 460, 300], [1, 400, 616], [2, 557, 20], [3, 400, 20], [4, 62, 260], [4, 868, 284], [5, 134, 104], [5, 786, 612], [6, 338, 78], [7, 821, 288]]
    box: ["{{ x - 17 }}", "{{ y - 17 }}", 34, 34]
    group:
      - {ellipse: [0, 0, 100%, 100%], fill: red, stroke: white, stroke_width: 2.4}
      - {text: "{{ step }}", style: name, size: 64, leading: 1, color: white}
