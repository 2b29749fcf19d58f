# The set-up picture: four families round the map, and the host apart.
layers:
  - {rect: [54, 0, 64, 80], radius: 5, fill: parchment}
  - {piece: map, box: [60, 3, 52, 74]}
  - for: house, x, y in [['stark', 0, 0], ['tully', 122, 0], ['lannister', 0, 42], ['greyjoy', 122, 42]]
    box: ["{{ x }}", "{{ y }}", 50, 38]
    group:
      - {piece: armies, item: "{{ house }}", box: ["{{ 0 if x else 40 }}", 10, 10, 17]}
      - for: member in rows('characters', house=house)
        box: ["{{ (13 if x else 0) + 19 * (loop.index0 % 2) }}", "{{ 19.5 * (loop.index0 // 2) }}", 18, 18]
        group:
          - {piece: characters, item: "{{ member.id }}", box: [0, 0, 18, 11.4]}
          - {piece: professions, side: back, box: [6.7, 11.8, 4.6, 6.6]}
  - {text: {en: "The host, apart:", ru: "Ведущий, поодаль:"}, box: [18, 83, 36, 14], font: display, size: 11, color: sable, align: right, valign: middle}
  - {piece: log, box: [60, 82, 12, 16]}
  - {piece: coin, side: back, box: [77, 84, 12, 12]}
  - {for: n in range(3), piece: deaths, box: ["{{ 94 + 5 * n }}", "{{ 84 + 2 * n }}", 8, 8]}
