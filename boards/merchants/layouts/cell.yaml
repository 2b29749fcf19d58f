layers:
  - if: port
    group:
      - {rect: [0.8, 0.8, 33.4, 33.4], radius: 3, fill: white, stroke: soot, stroke_width: 0.8}
      - {image: "art/ports/{{ port }}.svg", box: [3, 6.5, 29, 20.3]}
      - {icon: "die-{{ port }}", box: [2.6, 2.4, 5.5, 5.5], color: soot}
      - if: players > 2
        text: {en: "{{ players }}{{ '–4' if players < 4 else '' }} players", ru: "{{ players }}{{ '–4' if players < 4 else '' }} игрока"}
        box: [14, 2.4, 18, 4]
        font: display
        size: 9
        color: red
        align: right
      - {text: "{{ name | upper }}", box: [2, 27, 31, 6], font: display, size: 14, min_size: 12, color: soot, align: center, valign: middle}
