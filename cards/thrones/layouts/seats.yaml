# One family's side of the table: its army, and each player's badge beside the place for their card.
layers:
  - let: {family: "{{ row('houses', house=house) }}", members: "{{ rows('characters', house=house) }}"}
  - {rect: [0, 0, 145, "{{ 50 + 66 * members | length }}"], radius: 4, fill: white, stroke: "{{ family.color }}", stroke_width: 2}
  - {rect: [0, 0, 145, 46], radius: [4, 4, 0, 0], fill: "{{ family.color }}"}
  - {piece: armies, item: "{{ house }}", box: [5, 3, 24, 40]}
  - {text: "{{ family.name }}", box: [32, 3, 110, 40], bold: true, size: 46, color: "{{ family.ink }}", align: center, valign: middle}
  - for: member in members
    box: [5, "{{ 49 + 66 * loop.index0 }}", 135, 64]
    group:
      - {piece: characters, item: "{{ member.id }}", box: [0, 5, 85, 54]}
      - {rect: [91, 1, 42.5, 61.5], radius: 3, stroke: steel, stroke_width: 0.8, dash: [3, 3]}
      - {piece: professions, side: back, if: in_book, box: [90, 0, 44.45, 63.5]}
