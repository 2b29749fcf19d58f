# The top of every card of a case: its number in the corner that a fan shows, and its emblem.
layers:
  - text: {en: CASE №, ru: ДЕЛО №}
    box: [5, 10.2, 15, 5.5]
    font: display
    size: 12.5
    tracking: 0.04
    color: soot
  - {text: "{{ case }}", box: [20.2, 5.6, 18, 11], font: serif, bold: true, size: 27, color: red}
  - {ellipse: [45.6, 4.6, 12.6, 12.6], stroke: red, stroke_width: 0.4}
  - {image: "art/emblems/{{ case }}.svg", box: [46.7, 5.7, 10.4, 10.4]}
  - {rect: [5, 18.6, 53.5, 0.8], fill: soot}
  - {rect: [5, 20.1, 53.5, 0.2], fill: soot}
