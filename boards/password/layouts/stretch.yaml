# Columns 13 to 24 with their zones' names and their numbers, 396 x 150 mm.
layers:
  - box: [0, 0, 100%, 100%]
    clip: true
    group:
      - {piece: board, box: [-430, -46, 1256, 196]}
      - for: pawn, line, column in [[4, 2, 14], [3, 3, 17], [1, 2, 20], [2, 3, 22]]
        piece: pawns
        item: "{{ pawn }}"
        box: ["{{ 33 * (column - 13) + 7 }}", "{{ 33 * (line - 1) + 9 }}", 19, 31]
