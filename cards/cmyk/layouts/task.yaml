layers:
  - let: {level: "{{ row('levels', difficulty=difficulty) }}"}
  - let: {label: "{{ row('plates', id=level.plate).label }}"}
  - {rect: [-3.2, -3.2, 100%+6.4, 19.2], fill: "{{ level.plate }}"}
  - {image: art/streaks.svg, box: [-3.2, 16.5, 100%+6.4, 2], fit: stretch, recolor: {M: "{{ level.plate }}"}}
  - {text: "{{ difficulty }}", box: [4, 4, 7, 11], font: mono, bold: true, size: 28, leading: 1, color: "{{ label }}", valign: middle}
  - {text: "{{ title }}", box: [11.6, 4, 100%-15.6, 11], font: mono, bold: true, size: 9, min_size: 8, leading: 1.08, hyphenate: false, color: "{{ label }}", valign: middle}
  - {image: art/halftone.svg, box: [50%-13, 18.6, 26, 26], recolor: {C: "{{ level.tint }}"}}
  - {image: "art/tasks/{{ id }}.svg", box: [50%-12, 19.6, 24, 24]}
  - {for: "x in [4, 36.4]", image: art/register.svg, box: ["{{ x }}", 29.6, 4, 4]}
  - for: wanted in wants
    use: swatch
    with: {pair: "{{ wanted }}"}
    box: ["{{ piece.width / 2 + 12.5 * (loop.index0 - loop.length / 2) + 0.55 }}", 45.2, 11.4, 14.2]
