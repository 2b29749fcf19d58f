# The table before the deal. The rulebook passes `example`, and shows its middle, with three players ready to begin.
layers:
  - let: {in_book: "{{ example is defined }}"}
  - {rect: [0, 0, 100%, 100%], fill: "{{ 'white' if in_book else 'ice' }}"}
  # Hands are open, so each player has a tray beside the mat.
  - for: x, y in [[8, 4], [688, 4], [8, 224], [688, 224]]
    if: not in_book
    box: ["{{ x }}", "{{ y }}", 164, 212]
    group:
      - {rect: [0, 0, 100%, 100%], radius: 4, fill: grey}
      - {text: {en: YOUR OPEN HAND, ru: ВАШИ КАРТЫ}, box: [56, 8, 102, 12], style: terminal, size: 24, color: K}
      - {use: colour-bar, box: [56, 21, 102, 3]}
      - {piece: references, item: reference, box: [5, 5, 44.45, 63.5]}
  - box: [50%-250, 4, 500, 350]
    group:
      - {piece: field}
      - {if: in_book, rect: [0, 0, 100%, 100%], stroke: K, stroke_width: 1.2}
      - for: task in ['cat', 'drill', 'rocket']
        box: ["{{ 88.3 + 114 * loop.index0 }}", 51.2, 95.45, 63.5]
        group:
          - {if: not in_book, piece: tasks, side: back, box: [0, 0, 44.45, 63.5]}
          - {if: in_book, piece: tasks, item: "{{ task }}", side: back, box: [0, 0, 44.45, 63.5]}
          - {if: in_book, piece: tasks, item: "{{ task }}", box: [51, 0, 44.45, 63.5]}
      - {piece: attacks, side: back, box: [19.3, 51.2, 44.45, 63.5]}
      - {piece: ink, side: back, box: [436.3, 142.2, 44.45, 63.5]}
      - {piece: tokens, box: [448.5, 73, 20, 20]}
      - {piece: marker, box: [184, 14, 20, 20]}
      - for: card in ['CM', 'YK', 'KM', 'MY', 'YC', 'CK']
        if: in_book
        piece: ink
        item: "{{ card }}"
        box: ["{{ 316.3 + 51 * (loop.index0 % 2) }}", "{{ 141.7 + 67 * (loop.index0 // 2) }}", 44.45, 63.5]
  - {piece: badge, item: badge, box: [50%-210, 371, 85, 54]}
  # Each place has room for a hand, beside its reference card.
  - for: x, y, turn, hand in [[320, 398, 0, ['CY', 'KC']], [34, 180, 90, ['MY', 'YK']], [606, 180, 270, ['MC', 'KY']]]
    if: in_book
    box: ["{{ x - 90 }}", "{{ y - 32 }}", 180, 64]
    rotate: "{{ turn }}"
    group:
      - {for: card in hand, piece: ink, item: "{{ card }}", box: ["{{ 50 * loop.index0 }}", 0, 44.45, 63.5]}
      - {piece: tokens, box: [104, 22, 20, 20]}
      - {piece: references, box: [134, 0, 44.45, 63.5]}
  - for: step, x, y in [[1, 226, 6], [2, 76, 42], [2, 494, 42], [2, 494, 132], [3, 193, 98], [3, 307, 98], [3, 421, 98], [4, 414, 386], [4, 22, 62], [4, 594, 274], [5, 84, 386], [6, 422, 232]]
    if: in_book
    use: callout
    with: {size: 46}
    box: ["{{ x }}", "{{ y }}", 24, 24]
