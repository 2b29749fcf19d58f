layers:
  - {text: {en: A LETTER FOR YOU, ru: ВАМ ПИСЬМО}, box: [4, 4.4, 26, 4], font: display, size: 9, min_size: 8, color: red}
  - {path: M4 10q2.5 -1.6 5 0t5 0t5 0t5 0t5 0M4 11.6q2.5 -1.6 5 0t5 0t5 0t5 0t5 0, stroke: green, stroke_width: 0.25}
  - {image: art/frames/mail.svg, box: [28.6, 0.6, 13.6, 15.7]}
  - {icon: "{{ icon }}", box: [32.7, 5.75, 5.4, 5.4], color: white}
  - {text: "{{ letter }}", box: [4, 14, 100%-8, 17], italic: true, size: 9, color: soot, valign: middle, hyphenate: false}
  - {text: "{{ sender }}", box: [4, 31.2, 100%-8, 4.4], italic: true, bold: true, size: 9, color: green, align: right}
  - {rect: [4, 37, 100%-8, 22.5], fill: sand}
  - {rect: [4, 37, 100%-8, 0.8], fill: red}
  - {text: "{{ text }}", box: [5.2, 38.4, 100%-10.4, 20.6], font: display, size: 11, min_size: 9, leading: 1.08, color: soot, align: center, valign: middle}
