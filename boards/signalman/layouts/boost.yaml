layers:
  - let: {tile: "{{ row('hexes', kind=kind) }}"}
  - {text: "{{ tile.name | upper }}", box: [4, 4, 100%-8, 7], font: serif, bold: true, size: 16, min_size: 12, color: red}
  - {ellipse: [50%-16.5, 12, 33, 33], fill: sand}
  - {image: "art/kinds/{{ kind }}.svg", box: [50%-16.5, 12, 33, 33]}
  - {rect: [4, 46.6, 100%-8, 0.4], fill: soot}
  - {text: "{{ tile.text }}", box: [4, 47.6, 100%-8, 12], size: 9, leading: 1.15, color: soot, align: center, valign: middle}
