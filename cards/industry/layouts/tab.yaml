# A part's number and weapon. It sits on the puzzle's outer edge, over sky or ground.
layers:
  - let: {label: "{{ row('weapons', weapon=weapon).name | upper }}"}
  - let: {width: "{{ 6.4 + 1.42 * label | length }}"}
  - box: ["{{ inset }}", "{{ inset if part <= 4 else piece.height - inset - 4 }}", "{{ width }}", 4]
    group:
      - {rect: [0, 0, 100%, 100%], fill: white, stroke: soot, stroke_width: 0.2}
      - {rect: [0, 0, 4, 4], fill: soot}
      - {text: "{{ part }}", box: [0, 0, 4, 4], font: sans, bold: true, size: 10, leading: 1, color: white, align: center, valign: middle}
      - {text: "{{ label }}", box: [4, 0, 100%-4, 4], font: display, size: 7, color: soot, align: center, valign: middle}
