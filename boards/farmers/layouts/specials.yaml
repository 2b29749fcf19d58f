# The three reminders side by side, each over a field that shows it, for the summary.
layers:
  - for: special in rows("specials")
    box: ["{{ 0.5 + 81 * loop.index0 }}", 0.5, 77, 100%-1]
    group:
      - {rect: [0, 0, 100%, 100%], stroke: ochre, stroke_width: 0.6, radius: 3}
      - {text: "{{ special.title | upper }}", box: [2, 2, 100%-4, 8], style: label, size: 18, color: red}
      - {text: "{{ special.text }}", box: [4, 10.5, 100%-8, 19], font: sans, size: 13.5, leading: 1.15, align: center, hyphenate: false, color: soot}
      - {use: marks, with: {marks: "{{ special.marks }}", lit: "{{ special.lit }}"}, box: [8, 29, 58, 58]}
