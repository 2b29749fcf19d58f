# A sheet of an engineer's drawing: a frame, a riveted edge and a title block, whose last cell holds the page's number.
layers:
  - {rect: [7, 7, 5, 100%-14], fill: mist}
  - {path: "M 9.5 11 V {{ piece.height - 9 }}", stroke: green, stroke_width: 1.8, dash: [0.01, 7], cap: round}
  - {rect: [7, 7, 100%-14, 100%-14], stroke: green, stroke_width: 0.5}
  - {rect: [12, 7, 0.2, 100%-14], fill: green}
  - for: zone in range(1, 7)
    group:
      - {rect: ["{{ 12 + (piece.width - 19) * zone / 6 - 0.2 }}", 7, 0.2, 3], fill: green}
      - {text: "{{ zone }}", box: ["{{ 10 + (piece.width - 19) * (zone - 0.5) / 6 }}", 7.4, 4, 3.6], font: mono, size: 7, color: green, align: center}
  - let:
      labels: {en: [PRODUCT, YEAR, VERSION, SHEET], ru: [ИЗДЕЛИЕ, ГОД, ВЕРСИЯ, ЛИСТ]}
      values: ["{{ game.title | upper }}", "1916", "{{ game.version }}", ""]
  - for: x, width in [[0, 42], [42, 14], [56, 16], [72, 28]]
    box: ["100%-{{ 107 - x }}", 100%-17.5, "{{ width }}", 10.5]
    group:
      - {rect: [0, 0, 100%, 100%], stroke: green, stroke_width: 0.35}
      - {text: "{{ labels[loop.index0] }}", box: [1.5, 0.7, 100%-2, 3.6], font: mono, size: 7, color: green}
      - {text: "{{ values[loop.index0] }}", box: [1.5, 4.4, 100%-2, 5], font: display, size: 11, color: soot}
