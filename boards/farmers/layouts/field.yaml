# Everything fits in 200 x 265 mm, which A4 and Letter share. A4's spare height goes into `gap`.
layers:
  - let: {gap: "{{ (piece.height - 269) / 4 }}"}
  - {image: art/farm.svg, box: [0, 0, 200, 210]}
  - {text: "{{ game.title }}", box: [4, 3, 92, 11], font: serif, bold: true, size: 25, color: soot}
  - {text: {en: FARMER, ru: ХОЗЯИН}, box: [98, 7.5, 16, 5], font: narrow, bold: true, size: 10, color: green}
  - {path: M 112 11.5 H 160, stroke: green, stroke_width: 0.2}
  - text:
      en: "**1.** Roll two dice: the higher is the effect.\n**2.** Roll again for the cell, either way round."
      ru: "**1.** Старший из двух кубиков — событие.\n**2.** Ещё бросок — клетка, порядок любой."
    box: [49, 15.5, 54, 9]
    font: narrow
    size: 9
    markup: true
    color: soot
  - {rect: ["{{ grid.x - 0.7 }}", "{{ grid.y - 0.7 }}", "{{ grid.width + 1.4 }}", "{{ grid.height + 1.4 }}"], fill: mist, radius: 3}
  - cells: plot
  - {image: art/sprouts.svg, box: [0, 0, 200, 210]}
  - for: n in range(1, 7)
    group:
      - {icon: "die-{{ n }}", box: ["{{ grid.cell(1, n).cx - 4 }}", "{{ grid.y - 9.5 }}", 8, 8], color: green}
      - {icon: "die-{{ n }}", box: ["{{ grid.x - 9.5 }}", "{{ grid.cell(n, 1).cy - 4 }}", 8, 8], color: green}
  - for: effect in rows("effects")
    use: effect
    with: {effect: "{{ effect }}"}
    box: ["{{ 4 + 38.6 * loop.index0 }}", "{{ 209 + gap }}", 37.6, 20]
  - for: special in rows("specials")
    box: ["{{ 4 + 65 * loop.index0 }}", "{{ 230.5 + 2 * gap }}", 63, 14]
    group:
      - {text: "{{ special.title | upper }}", box: [0, 0, 100%, 5], font: narrow, bold: true, size: 10, color: red}
      - {text: "{{ special.text }}", box: [0, 4.5, 100%, 9], font: sans, size: 9, min_size: 8.5, markup: true, hyphenate: false, color: soot}
  - {use: track, box: [4, "{{ 246 + 3 * gap }}", 192, 18]}
