# An ink card in small, as a task asks for it. `pair` is background/text.
layers:
  - {rect: [0, 0, 100%, 100%], fill: "{{ pair[0] }}"}
  - {text: Aa, box: [0, 0.4, 100%, 7], font: mono, bold: true, size: 17.5, leading: 1, color: "{{ pair[2] }}", align: center, valign: middle}
  - {rect: [1.6, 7.2, 100%-3.2, 1.1], fill: "{{ pair[2] }}"}
  - {rect: [0, 100%-5, 100%, 5], fill: white}
  - {text: "{{ pair }}", box: [0, 100%-5, 100%, 5], font: mono, bold: true, size: 12, leading: 1, color: K, align: center, valign: middle}
  - {rect: [0, 0, 100%, 100%], stroke: K, stroke_width: 0.3}
