# A typewriter's key. The bar shows which way is up.
layers:
  - background: sand
  - {ellipse: [3, 3, 24, 24], fill: soot}
  - {ellipse: [4.6, 4.6, 20.8, 20.8], fill: white}
  - {text: "{{ letter }}", box: [5, 5.6, 20, 17], style: typed, size: 36, color: soot, align: center, valign: middle}
  - {rect: [12, 22, 6, 0.8], fill: red}
