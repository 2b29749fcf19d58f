# The riddle itself is in the host's booklet, under this number.
layers:
  - background: mist
  - {ellipse: [1.6, 4, 14.6, 14.6], fill: white}
  - {image: art/owl.svg, box: [2.2, 4.8, 13.4, 13.4]}
  - {text: "{{ id }}", box: [16.4, 9.6, 12, 11.4], font: display, size: 28, leading: 1, color: soot, align: center, valign: middle}
  - {icon: question, box: [19.4, 3, 6, 6], color: red}
  - {rect: [-3.2, 22.2, 100%+6.4, 11], fill: ochre}
  - {text: {en: RIDDLE, ru: ЗАГАДКА}, box: [2, 22.8, 26, 5.4], font: display, size: 11, tracking: 0.08, color: soot, align: center, valign: middle}
