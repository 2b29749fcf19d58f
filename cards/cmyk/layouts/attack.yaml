layers:
  - {rect: [-3.2, -3.2, 100%+6.4, 17.2], fill: K}
  - {image: art/streaks.svg, box: [-3.2, 14, 100%+6.4, 2], fit: stretch}
  - {text: "{{ title | upper }}", box: [4, 4, 100%-8, 9], font: mono, bold: true, size: 12, leading: 1, hyphenate: false, color: Y, valign: middle}
  - {image: art/halftone.svg, box: [50%-13, 16.4, 26, 26], recolor: {C: grey}}
  - {image: "art/attacks/{{ kind }}.svg", box: [4, 16.6, 100%-8, 26]}
  - {text: "{{ effect }}", box: [4, 43.5, 100%-8, 16], font: narrow, bold: true, size: 11, min_size: 9, leading: 1.05, color: K, align: center, valign: middle}
