# A cell of the map, for the examples.
layers:
  - {image: art/keep.svg, recolor: {gules: "{{ row('houses', house=house).color }}"}}
  - {text: "{{ number }}", box: [3, 6, 22, 14], bold: true, size: 30, color: sable, align: center, valign: middle}
  - {text: "{{ row('characters', house=house, number=number).name }}", box: [3, 20, 22, 5], font: display, size: 10, color: sable, align: center}
