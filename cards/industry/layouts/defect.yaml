layers:
  - background: red
  - {image: art/defect.svg, box: [6, 2.5, 23, 23]}
  - {text: {en: DEFECT, ru: БРАК}, box: [3, 25.6, 29, 7], font: serif, bold: true, size: 15, tracking: 0.05, color: white, align: center, valign: middle}
