layers:
  - {image: art/owl.svg, box: [3.6, 3.8, 5, 5]}
  - {text: {en: RIDDLE, ru: ЗАГАДКА}, box: [9.2, 4.8, 12, 3.6], font: display, size: 7.5, color: green, valign: middle}
  - {text: "{{ id }}", box: [20, 3.8, 6, 5], font: serif, bold: true, size: 11, color: red, align: right, valign: middle}
  - {rect: [4, 9, 22, 0.3], fill: soot}
  - {text: "{{ question }}", box: [4, 9.6, 22, 16.6], font: narrow, size: 10, min_size: 7, leading: 1.05, color: soot, align: center, valign: middle}
