layers:
  - background: red
  - {ellipse: [50%-21.5, 50%-21.5, 43, 43], fill: white}
  - {image: art/base.svg, box: [50%-19, 8, 38, 29]}
  - {text: "{{ piece.name | upper }}", box: [50%-12, 37, 24, 8], font: serif, bold: true, size: 17, color: soot, align: center}
