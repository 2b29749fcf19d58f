# The table before the first round. Online, the host lays the letters from an alphabet, and the rest lies by plans 1 to 6.
# The rulebook passes `laid`, and gets the finished road, which gives no plan away.
layers:
  - let: {online: "{{ laid is not defined }}"}
  - {rect: [0, 0, 100%, 100%], fill: mist, radius: 14}
  - {piece: board, box: [12, 70, 1256, 196]}
  - if: online
    for: zone in rows('zones')
    use: table-zone
    box: ["{{ 46 + 198 * loop.index0 }}", 124, 198, 132]
    with: {zone: "{{ zone }}", number: "{{ loop.index0 }}"}
  - {if: not online, for: n in range(144), piece: skips, side: back, box: ["{{ 47.5 + 33 * (n // 4) }}", "{{ 125.5 + 33 * (n % 4) }}", 30, 30]}
  - {for: n in range(4), piece: pawns, item: "{{ n + 1 }}", box: [17, "{{ 117 + 36 * n }}", 22, 36]}
  - for: zone in rows('zones')
    box: ["{{ 16 + 36 * loop.index0 }}", 24, 30, 30]
    group:
      - for: thing in rows('items', zone=zone.id, reserve='yes')[0:6 if online else 1]
        group: [{for: n in range(2), piece: items, item: "{{ thing.id }}"}]
  - if: online
    for: letter in rows('letters')
    box: ["{{ 246 + 33 * loop.index0 }}", 24, 30, 30]
    group: [{for: n in range(letter.count), piece: letters, item: "{{ letter.id }}"}]
  - {for: n in range(5), piece: codebooks, box: ["{{ 14 + 218 * n }}", 318, 200, 287]}
  - {piece: slips, box: [1100, 330, 38, 28]}
  - {piece: marker, box: [1120, 420, 40, 40]}
  - {piece: die, box: [1200, 431, 18, 18]}
  - {piece: pencils, box: [1150, 530, 40, 40]}
