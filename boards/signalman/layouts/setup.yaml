layers:
  # A race for four, before the first turn.
  - {piece: board, box: [0, 0, 98, 105]}
  - for: spot in rows('board', zone='ground')
    image: art/back.svg
    box: ["{{ 0.975 + 6.625 * (spot.column - (1 if spot.row % 2 else 0.5)) }}", "{{ 11.5 + 5.737 * (spot.row - 1) }}", 6.625, 7.65]
  - {piece: base, box: [40.8, 46, 16.4, 13.25]}
  - for: player, x, y in [['red', 1, 2], ['ochre', 87, 2], ['green', 90.5, 79], ['soot', 4.5, 79]]
    piece: pawns
    item: "{{ player }}"
    box: ["{{ x }}", "{{ y }}", 6.6, 12.5]
  - {piece: mail, side: back, box: [106, 6, 16, 23]}
  - {for: "kind in ['rope', 'axe', 'boots', 'knife', 'mask']", piece: boosts, item: "{{ kind }}", box: ["{{ 106 + 13 * loop.index0 }}", 42, 12, 17]}
  - {for: n in range(3), piece: delays, box: ["{{ 140 + 9 * n }}", 20, 8, 8]}
  - {piece: references, box: [106, 70, 15, 26]}
  - {piece: boosts, side: back, box: [125, 76, 12, 17]}
  - {for: n in range(6), piece: markers, item: red, box: ["{{ 142 + 7 * (n % 3) }}", "{{ 79 + 7 * (n // 3) }}", 6, 6]}
  - for: x, y, en, ru in [[106, 30, 'Field post', 'Почта'], [140, 30, 'Delays', 'Задержки'], [106, 60, 'The supply', 'Запас'], [106, 97, 'For each player', 'Каждому игроку']]
    text: {en: "{{ en }}", ru: "{{ ru }}"}
    box: ["{{ x }}", "{{ y }}", 30, 6]
    font: display
    size: 12
    color: soot
