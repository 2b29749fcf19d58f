# A strip of telegraph tape, with `message` typed on it at `points`.
layers:
  - {rect: [0, 0, 100%, 100%], fill: white, stroke: soot, stroke_width: 0.25}
  - {text: "{{ message | upper }}", box: [2, 0, 100%-4, 100%], font: mono, bold: true, size: "{{ points }}", min_size: 7, leading: 1, color: soot, align: center, valign: middle, hyphenate: false}
