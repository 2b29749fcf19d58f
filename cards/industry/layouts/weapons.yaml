# The five finished weapons, for the rulebook.
layers:
  - for: one in rows('weapons')
    box: ["{{ loop.index0 * 34.7 }}", 0, 33.2, 22]
    group:
      - {image: "art/{{ one.weapon }}.svg", box: [0, 0, 100%, 16.6]}
      - {rect: [0, 0, 100%, 16.6], stroke: soot}
      - {text: "{{ one.name | upper }}", box: [0, 17.5, 100%, 4.5], font: display, size: 9, tracking: 0.06, color: soot, align: center}
