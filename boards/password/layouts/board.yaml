layers:
  - {use: end, box: [-3.2, 0, 37.4, 100%], with: {art: start, left: 3.2, label: {en: START, ru: СТАРТ}}}
  - {use: end, box: [100%-34.2, 0, 37.4, 100%], with: {art: home, left: 0, label: {en: HQ, ru: ШТАБ}}}
  - {for: zone in rows('zones'), use: panel, box: ["{{ grid.cell(1, zone.first).x }}", 0, 198, 100%], with: {zone: "{{ zone }}"}}
  - cells: cell
  # Cards cover most of a zone's ground, so its border must show between them.
  - {path: "{{ grid.borders('zone') }}", stroke: soot, stroke_width: 1.6}
