layers:
  - {rect: bleed, fill: night}
  - let: {side: "{{ piece.height * 0.7 }}"}
  - {for: "x, pawn in [[6, 1], [piece.width - 6 - side, 2]]", box: ["{{ x }}", 15%, "{{ side }}", 70%], group: [{ellipse: [0, 0, 100%, 100%], fill: sand}, {image: "art/pawns/{{ pawn }}.svg", box: [8%, 8%, 84%, 84%]}]}
  - {text: "{{ game.title }}", box: ["{{ side + 10 }}", 15%, "100%-{{ 2 * side + 20 }}", 70%], font: serif, bold: true, size: 44, min_size: 10, leading: 1, hyphenate: false, color: sand, align: center, valign: middle}
