# A race for four, before anyone takes a boost or looks ahead.
layers:
  - {piece: board, box: [164, 10, 392, 420]}
  - {piece: base, box: [328, 194.7, 64, 51.5]}
  - for: player, x, y in [['red', 181.2, 71.3], ['ochre', 525.7, 71.3], ['green', 538.9, 369.6], ['soot', 194.4, 369.6]]
    piece: pawns
    item: "{{ player }}"
    box: ["{{ x - 9 }}", "{{ y - 17 }}", 18, 34]
  # Each player's place, beside their corner.
  - for: player, x, y in [['red', 8, 10], ['ochre', 564, 10], ['green', 564, 298], ['soot', 8, 298]]
    box: ["{{ x }}", "{{ y }}", 148, 132]
    group:
      - {rect: [0, 0, 100%, 100%], radius: 5, stroke: "{{ player }}", stroke_width: 1.6}
      - {piece: references, item: reference, box: [5, 5.7, 69.85, 120.65]}
      - for: n in range(claims.markers.count)
        piece: markers
        item: "{{ player }}"
        box: ["{{ 82 + 12 * (n % 5) }}", "{{ 7 + 12 * (n // 5) }}", 10, 10]
      - {rect: [89, 62, 44.45, 63.5], radius: 3, fill: mist}
      - {text: {en: Your boosts, ru: Ваши предметы}, box: [90, 62, 42.45, 63.5], font: display, size: 27, color: soot, align: center, valign: middle, hyphenate: false}
  - {piece: bag, box: [8, 240, 52, 52]}
  - {icon: arrow-left, box: [66, 246, 20, 20], color: soot}
  - {piece: hexes, side: back, box: [100, 241, 24.5, 28.3]}
  - {piece: mail, side: back, box: [22, 151, 44.45, 63.5]}
  - {rect: [78, 151, 44.45, 63.5], radius: 3, fill: mist}
  - {text: {en: Discards, ru: Сброс}, box: [79, 151, 42.45, 63.5], font: display, size: 27, color: soot, align: center, valign: middle}
  - {piece: delays, box: [134, 160, 16, 16]}
  - for: kind in ['rope', 'axe', 'boots', 'knife', 'mask']
    box: ["{{ 566 + 49.5 * (loop.index0 % 3) }}", "{{ 153 + 70 * (loop.index0 // 3) }}", 44.45, 63.5]
    group:
      - {for: "n in range(claims.boosts.count[kind])", piece: boosts, item: "{{ row('boosts', kind=kind).id }}"}
