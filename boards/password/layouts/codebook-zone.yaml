# A zone's words, letter under letter, below the boxes for the letters found.
layers:
  - {rect: [0, 0, 100%, 9], fill: "{{ zone.color }}"}
  - {icon: "{{ zone.id }}", box: [1.5, 1.2, 6.6, 6.6], color: white}
  - {text: "{{ zone.name }}", box: [10, 0, 100%-10, 9], style: typed, size: 12, color: white, valign: middle}
  - {text: "{{ zone.part }}", box: [100%-24, 0, 22.5, 9], font: display, size: 10, color: white, align: right, valign: middle}
  - for: n in range(6)
    box: ["{{ n * step }}", 10, "{{ step }}", 76]
    group:
      - {text: "{{ zone.first + n }}", box: [0, 0, 100%, 4.6], font: display, size: 10, color: red, align: center}
      - {rect: [0, 4.8, 100%, 10], stroke: soot, stroke_width: 0.4}
      - for: entry in rows('words', zone=zone.id)
        text: "{{ entry.word[n] }}"
        box: [0, "{{ 16 + 7.4 * loop.index0 }}", 100%, 7.4]
        font: mono
        size: 14
        color: soot
        align: center
        valign: middle
  - {for: n in range(8), rect: [0, "{{ 33.3 + 7.4 * n }}", 100%, 0.2], fill: green}
  - {text: {en: First three moves, ru: Первые три хода}, box: [0, 88, 32, 5], font: display, size: 10, color: green, valign: middle}
  - {for: n in range(3), rect: ["{{ 6 * step - 18.5 + 7 * n }}", 88.2, 4.5, 4.5], stroke: soot}
  - {image: "art/zones/{{ zone.id }}.svg", box: [0, 100%-15, 100%, 15], fit: cover}
  - {text: {en: Notes, ru: Заметки}, box: [0, 95, 32, 5], font: display, size: 10, color: green}
