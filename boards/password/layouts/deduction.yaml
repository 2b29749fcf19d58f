# A corner of a codebook, in use. `found` has a dot for each letter that is not known.
layers:
  - let: {zone: "{{ rows('zones')[0] }}"}
  - {rect: [0, 0, 100%, 6], fill: "{{ zone.color }}"}
  - for: n in range(6)
    box: ["{{ 8 * n }}", 0, 8, 100%]
    group:
      - {text: "{{ n + 1 }}", box: [0, 0, 8, 6], style: typed, size: 9, color: white, align: center, valign: middle}
      - {rect: [0.2, 6, 7.6, 8], fill: white, stroke: soot, stroke_width: 0.3}
      - {if: "found[n] != '.'", text: "{{ found[n] }}", box: [0, 6, 8, 8], font: serif, italic: true, bold: true, size: 15, color: blue, align: center, valign: middle}
  - for: entry in rows('words', zone=zone.id)
    box: [0, "{{ 15 + 4.8 * loop.index0 }}", 48, 4.8]
    group:
      - {for: n in range(6), text: "{{ entry.word[n] }}", box: ["{{ 8 * n }}", 0, 8, 4.8], font: mono, size: 10, color: soot, align: center, valign: middle}
      - {if: entry.word not in left, path: M 1 2.8 L 47 2.1, stroke: blue, stroke_width: 0.4}
