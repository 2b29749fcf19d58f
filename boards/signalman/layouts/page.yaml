# A telephone line along the top of the page, with the section's name on a strip of tape.
layers:
  - let:
      middle: "{{ piece.width / 2 }}"
      poles: "{{ [-125, -95, -65, -35, 35, 65, 95, 125] }}"
  - for: n in range(7)
    group:
      - let: {span: "{{ poles[n + 1] - poles[n] - 4.4 }}"}
      - {path: "M{{ middle + poles[n] + 2.2 }} 5.6 q{{ span / 2 }} 6 {{ span }} 0 h4.4", stroke: red, stroke_width: 0.35}
  - {for: "x in poles[1:-1]", image: art/pole.svg, box: ["{{ middle + x - 3.2 }}", 4.8, 6.4, 8.8]}
  - if: page.section
    box: [50%-29, 6.2, 58, 6]
    rotate: "{{ 0.8 if page.number is odd else -0.8 }}"
    group:
      - {rect: [0, 0, 100%, 100%], fill: sand}
      - {text: "{{ page.section | upper }}", box: [2, 0, 100%-4, 100%], font: mono, bold: true, size: 9.5, min_size: 7, leading: 1, color: soot, align: center, valign: middle}
