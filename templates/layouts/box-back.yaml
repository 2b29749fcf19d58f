# The underside of the game's box: the title, the players and minutes, and what is inside.
# It gets `facts` and `paper` as box-side does, and `parts`, each with `words` and `has_picture`,
# and then the `key`, `item` and `height` of a piece to show.
layers:
  - let:
      unit: "{{ [piece.width / 150, piece.height / 150] | min }}"
      edge: "{{ 7 * unit }}"
      wide: "{{ piece.width - 4 * edge }}"
      top: "{{ (62 if facts else 48) * unit }}"
      tall: "{{ piece.height - top - 2 * edge }}"
      number: "{{ [parts | length, 1] | max }}"
      columns: "{{ [[(number * wide / tall) ** 0.5, 1] | max | round | int, number] | min }}"
      lines: "{{ (number / columns) | round(0, 'ceil') | int }}"
      across: "{{ wide / columns }}"
      down: "{{ [tall / lines, across * 1.2] | min }}"
  - {rect: bleed, fill: "{{ game.style.accent }}"}
  - {rect: ["{{ edge }}", "{{ 38 * unit }}", "100%-{{ 2 * edge }}", "100%-{{ 38 * unit + edge }}"], radius: "{{ 3 * unit }}", fill: "{{ game.style.tint }}"}
  - text: "{{ game.title }}"
    box: ["{{ 2 * edge }}", "{{ edge }}", "{{ wide }}", "{{ 26 * unit }}"]
    font: "{{ game.style.title_font }}"
    bold: true
    size: "{{ 54 * unit }}"
    min_size: 1
    leading: 1
    hyphenate: false
    color: "{{ paper }}"
    align: center
    valign: middle
  - for: fact in facts
    box: ["{{ piece.width / 2 + (loop.index0 - loop.length / 2) * 56 * unit + 2 * unit }}", "{{ 44 * unit }}", "{{ 52 * unit }}", "{{ 11 * unit }}"]
    group:
      - {rect: [0, 0, 100%, 100%], radius: "{{ 5.5 * unit }}", fill: "{{ game.style.ink }}"}
      - {icon: "{{ fact.icon }}", box: [8%, 20%, 13%, 60%], color: "{{ game.style.tint }}"}
      - {text: "{{ fact.words }}", box: [23%, 0, 70%, 100%], font: "{{ game.style.heading_font }}", size: "{{ 15 * unit }}", min_size: 1, leading: 1, color: "{{ game.style.tint }}", align: center, valign: middle}
  - for: part in parts
    group:
      - let:
          line: "{{ loop.index0 // columns }}"
          in_line: "{{ [columns, number - line * columns] | min }}"
          left: "{{ piece.width / 2 + (loop.index0 % columns - in_line / 2) * across }}"
          # A small piece is shown at no more than half again its real size.
          high: "{{ [down * 0.64, part.height * 1.5] | min }}"
      - box: ["{{ left }}", "{{ top + (tall - lines * down) / 2 + line * down }}", "{{ across }}", "{{ down }}"]
        group:
          - {piece: "{{ part.key }}", item: "{{ part.item }}", if: part.has_picture, box: [7%, "{{ down * 0.38 - high / 2 }}", 86%, "{{ high }}"]}
          - {icon: plus, if: not part.has_picture, box: [38%, 42%, 24%, 24%], color: "{{ game.style.accent }}"}
          - {text: "{{ part.words }}", box: [3%, 74%, 94%, 24%], font: "{{ game.style.heading_font }}", size: "{{ [13 * unit, down * 0.35] | min }}", min_size: 1, leading: 1.05, color: "{{ game.style.ink }}", align: center}
