layers:
  - {ellipse: [0, 0, 100%, 100%], fill: gules, stroke: white, stroke_width: 2}
  - {text: "{{ step }}", bold: true, size: 58, color: white, align: center, valign: middle}
