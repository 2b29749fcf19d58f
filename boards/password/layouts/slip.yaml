layers:
  - {text: {en: COLUMN, ru: СТОЛБЕЦ}, box: [4, 4, 14, 4], font: display, size: 9, color: green, align: center}
  - {text: {en: LETTER, ru: БУКВА}, box: [20, 4, 14, 4], font: display, size: 9, color: green, align: center}
  - {rect: [4, 9.5, 14, 14], radius: 1, stroke: green, stroke_width: 0.4}
  - {ellipse: [20, 9.5, 14, 14], stroke: soot, stroke_width: 0.4}
