# A password, zone by zone.
layers:
  - for: zone in rows('zones')
    box: ["{{ 28.5 * loop.index0 }}", 0, 27.5, 22]
    group:
      - {rect: [0, 0, 100%, 100%], fill: "{{ zone.ground }}"}
      - {rect: [0, 0, 100%, 7], fill: "{{ zone.color }}"}
      - {text: ":{{ zone.id }}: {{ zone.name }}", markup: true, box: [0, 0, 100%, 7], font: display, size: 11, color: white, align: center, valign: middle}
      - {text: "{{ sentence.split()[loop.index0] }}", box: [0, 8, 100%, 8], style: typed, size: 16, color: soot, align: center, valign: middle}
      - {text: "{{ zone.first }}–{{ zone.first + 5 }}", box: [0, 16, 100%, 5], font: mono, size: 9, color: soot, align: center}
