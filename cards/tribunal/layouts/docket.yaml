# One sheet: the first ten cases on the face, the rest on the back.
layers:
  - let: {first: "{{ 1 if piece.side == 'face' else 11 }}"}
  - {image: art/scales.svg, box: [100%-22, 3, 17, 15]}
  - {text: "{{ piece.name }}", box: [5, 5, 110, 12], font: serif, bold: true, size: 27, color: soot}
  - text: {en: "CASES {{ first }}–{{ first + 9 }}", ru: "ДЕЛА {{ first }}–{{ first + 9 }}"}
    box: [100%-75, 10, 50, 6]
    font: display
    size: 13
    tracking: 0.06
    color: red
    align: right
  - {rect: [5, 19, 100%-10, 0.8], fill: soot}
  - let: {step: "{{ (piece.height - 27) / 10 }}"}
  - for: charge in rows('crimes')[first - 1:first + 9]
    box: [5, "{{ 20.5 + loop.index0 * step }}", 100%-10, "{{ step }}"]
    group:
      - {text: "{{ charge.case }}", box: [0, 0, 12, 100%], font: serif, bold: true, size: 24, color: red, align: center, valign: middle}
      - {use: emblem, box: [13.5, 50%-8, 16, 16], with: {of_case: "{{ charge.case }}"}}
      - {text: "{{ charge.title }}", box: [33, 50%-10.6, 70, 5.2], font: serif, bold: true, size: 12.5, color: soot}
      - {text: "{{ charge.sentence }}", box: [100%-80, 50%-10.2, 80, 5], font: display, size: 11.5, color: red, align: right}
      - {text: "{{ charge.crime }}", box: [33, 50%-4.9, 100%-33, 4.6], font: display, size: 11, min_size: 8.5, color: green}
      - {text: "{{ charge.scene }}", box: [33, 50%+0.4, 100%-33, 11], font: serif, size: 10, min_size: 9, color: soot}
      - {rect: [0, 100%-0.1, 100%, 0.2], fill: soot}
