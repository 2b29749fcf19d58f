# The table for all nine families. The rulebook passes `example`, and shows its middle: four families, after the council.
layers:
  - let: {in_book: "{{ example is defined }}"}
  - {rect: [0, 0, 100%, 100%], fill: parchment}
  - box: ["{{ 0 if in_book else 155 }}", 0, 630, 100%]
    group:
      - {piece: map, box: [166.5, 10, 297, 420]}
      - {piece: calendar, box: [222, 444, 186, 64]}
      - {piece: markers, item: sword, box: [226, 483, 14, 14]}
      - {piece: markers, item: crown, box: [226, 472, 14, 14]}
      - {for: "house, x, y in [['stark', 10, 10], ['tully', 10, 332], ['lannister', 475, 10], ['greyjoy', 475, 266]]", use: seats, box: ["{{ x }}", "{{ y }}", 145, 248]}
      - for: house, x, y in [['baratheon', -145, 10], ['targaryen', -145, 266], ['martell', 630, 10], ['arryn', 630, 266], ['tyrell', 785, 10]]
        if: not in_book
        use: seats
        box: ["{{ x }}", "{{ y }}", 145, 248]
      # The host's end of the table.
      - {piece: coin, item: tree, box: [92, 541, 40, 40]}
      - {piece: deaths, box: [137, 549, 24, 24]}
      - {piece: timer, box: [174, 536, 34, 50]}
      - {piece: orders, box: [445, 545, 60, 48]}
      - {piece: pencils, box: [215, 540, 45, 45]}
      - {piece: stands, box: [545, 570, 62, 18]}
      - for: skill in rows('skills')
        box: ["{{ 285 + 50 * loop.index0 }}", 530, 44.45, 63.5]
        group:
          - {for: n in range(1 if in_book else claims.players.count), piece: professions, item: "{{ skill.id }}"}
      - if: in_book
        group:
          - {piece: log, box: [34, 524, 52, 72]}
          - for: family in rows('houses')
            if: family.house not in ['stark', 'tully', 'lannister', 'greyjoy']
            group:
              - for: n in range(1, 4)
                piece: deaths
                box: ["{{ 170.5 + family.seat[0] + 34.5 * (n % family.columns) }}", "{{ 15 + family.seat[1] + 34.5 * (n // family.columns) }}", 24, 24]
          - for: step, x, y in [[1, 172, 250], [2, 190, 460], [3, 6, 546], [4, 1, 106], [5, 450, 16], [5, 494, 528], [4, 580, 544], [6, 268, 516], [6, 598, 78]]
            use: callout
            box: ["{{ x }}", "{{ y }}", 29, 29]
