# A tuck box in the game's `style`. It gets each panel's box, and `name`, `part`, `cards`, `component` and `item`.
layers:
  - let: {contents: "{{ name }} {{ part }}"}
  - {rect: [-3.2, -3.2, "{{ glue[0] + 4.4 }}", 100%+6.4], fill: "{{ accent }}"}
  - for: panel, side in [[front, 'back' if has_back else 'face'], [back, 'face']]
    box: "{{ panel }}"
    group:
      - {rect: [2.5, 7, 100%-5, 100%-9.5], radius: 2, fill: "{{ tint }}"}
      - {text: "{{ game.title }}", box: [4, 8, 100%-8, 14%], font: "{{ title_font }}", bold: true, size: 24, min_size: 6, leading: 1, color: "{{ ink }}", align: center, valign: middle}
      - {piece: "{{ component }}", item: "{{ item }}", side: "{{ side }}", box: [6, 14%+9.5, 100%-12, 86%-23], rotate: -4}
      - {text: "{{ contents }}", box: [4, 100%-11.5, 100%-8, 8], font: "{{ heading_font }}", size: 12, min_size: 5, leading: 1, color: "{{ ink }}", align: center, valign: middle}
  - for: panel, turn in [[sides[0], -90], [sides[1], 90], [lid, 180], [base, 0]]
    box: "{{ panel }}"
    rotate: "{{ turn }}"
    group:
      - text: "{{ game.title }}{{ '\n' if depth > 12 else ' · ' }}{{ contents }}"
        box: [2, 0.6, 100%-4, 100%-1.2]
        font: "{{ heading_font }}"
        size: "{{ [depth * 1.6, 15] | min }}"
        min_size: 3
        leading: 1.15
        color: white
        align: center
        valign: middle
