# The strip at either end of the road.
layers:
  - {image: "art/{{ art }}.svg", box: [0, 1, 30, 45]}
  - {rect: [0, 46, 30, 8], fill: red}
  - {text: "{{ label }}", box: [0, 46, 30, 8], font: serif, bold: true, size: 17, color: white, align: center, valign: middle}
  - {rect: [0, 54, 30, 132], stroke: green, stroke_width: 0.2}
  - {for: n in range(4), icon: "{{ 'arrow-right' if art == 'start' else 'key' }}", box: [8, "{{ 63.5 + 33 * n }}", 14, 14], color: ochre}
