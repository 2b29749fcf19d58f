# A page of 24 riddles, with their answers.
layers:
  - for: riddle in riddles
    box: ["{{ 87 * (loop.index0 // 12) }}", "{{ 18.5 * (loop.index0 % 12) }}", 84, 18.5]
    group:
      - {rect: [0, 0.6, 9, 9], radius: 1.5, fill: "{{ color }}"}
      - {text: "{{ riddle.id }}", box: [0, 0.6, 9, 9], font: display, size: 15, color: white, align: center, valign: middle}
      - box: [11.5, 0.2, 72.5, 17.2]
        column:
          - {text: "{{ riddle.question }}", font: serif, size: 10.5, min_size: 9.5, leading: 1.1, color: soot}
          - {text: "{{ riddle.answer }}", font: display, size: 10.5, min_size: 8.5, leading: 1.1, color: "{{ color }}"}
      - {rect: [0, 17.5, 100%, 0.2], fill: khaki}
