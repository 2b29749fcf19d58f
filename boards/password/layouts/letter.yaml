# A typewriter's key. The bar shows which way is up.
layers:
  - {ellipse: [4.2, 4.2, 21.6, 21.6], fill: sand, stroke: soot, stroke_width: 0.8}
  - {ellipse: [5.5, 5.5, 19, 19], stroke: green, stroke_width: 0.3}
  - {text: "{{ letter }}", box: [5, 6.4, 20, 16], font: serif, bold: true, size: 33, color: soot, align: center, valign: middle}
  - {rect: [12, 21.2, 6, 0.8], fill: red}
