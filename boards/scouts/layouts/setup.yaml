# The set-up picture: an empty board, the deck on its place, and the scouts waiting beside it.
layers:
  - {rect: [0, 0, 100%, 100%], radius: 6, fill: sand}
  - {piece: board, box: [46, 4, 78, 94]}
  - {piece: events, side: back, box: [48, 89.2, 7.4, 7.4]}
  - for: scout, x, y in [['observer', 15, 6], ['sentry', 139, 6], ['guide', 15, 42], ['runner', 139, 42]]
    piece: pawns
    item: "{{ scout }}"
    box: ["{{ x }}", "{{ y }}", 16, 28]
  - {text: {en: The deck goes here, ru: Место для колоды}, box: [3, 90, 34, 5], font: display, size: 10, color: soot, align: right}
  - {icon: arrow-right, box: [38.5, 89.5, 6, 6], color: soot}
  - {icon: die-5, box: [141, 81, 12, 12], color: soot}
