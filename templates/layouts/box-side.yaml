# A wall of the game's box: the title, and the players and minutes if there is room.
# It gets `facts` (each with an `icon` and `words`), and `paper`, a colour that reads well on the accent.
layers:
  - let:
      unit: "{{ [piece.height / 30, piece.width / 110, 2] | min }}"
      is_long: "{{ piece.width > 3.5 * piece.height and piece.height >= 18 and facts | length > 0 }}"
      edge: "{{ [2.2 * unit, 1.2] | max }}"
  - {rect: bleed, fill: "{{ game.style.accent }}"}
  - for: y in [edge, piece.height - edge - 0.4 * unit]
    rect: [-3.2, "{{ y }}", 100%+6.4, "{{ 0.4 * unit }}"]
    fill: "{{ paper }}"
  - text: "{{ game.title }}"
    box: ["{{ 7 * unit }}", "{{ 1.6 * edge }}", "{{ piece.width - (52 if is_long else 14) * unit }}", "100%-{{ 3.2 * edge }}"]
    font: "{{ game.style.title_font }}"
    bold: true
    size: "{{ 40 * unit }}"
    min_size: 1
    leading: 1
    hyphenate: false
    color: "{{ paper }}"
    align: "{{ 'left' if is_long else 'center' }}"
    valign: middle
  - for: fact in facts
    if: is_long
    box: ["100%-{{ 41 * unit }}", "50%{{ '%+f' | format((loop.index0 - loop.length / 2) * 7.5 * unit) }}", "{{ 36 * unit }}", "{{ 7.5 * unit }}"]
    group:
      - {icon: "{{ fact.icon }}", box: [0, 15%, "{{ 5.5 * unit }}", 70%], color: "{{ paper }}"}
      - {text: "{{ fact.words }}", box: ["{{ 7.5 * unit }}", 0, "100%-{{ 7.5 * unit }}", 100%], font: "{{ game.style.heading_font }}", size: "{{ 12 * unit }}", min_size: 1, leading: 1, color: "{{ paper }}", valign: middle}
