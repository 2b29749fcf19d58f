# The five effects as seed packets side by side, for the rulebook.
layers:
  - for: effect in rows("effects")
    box: ["{{ 0.5 + 34 * loop.index0 }}", 0.5, 32.6, 100%-1]
    group:
      - {rect: [0, 0, 100%, 100%], fill: loam, stroke: ochre, stroke_width: 0.4, radius: 2}
      - {icon: "die-{{ effect.die }}", box: [2, 2, 8, 8], color: soot}
      - {image: "art/{{ effect.id }}.svg", box: [10.5, 1.5, 19, 100%-13]}
      - {text: "{{ effect.title }}", box: [1, 100%-11.5, 100%-2, 5.5], style: label, size: 12, color: green}
      - {text: "{{ effect.text }}", box: [1, 100%-6.5, 100%-2, 5], font: sans, size: 10, align: center, color: soot}
