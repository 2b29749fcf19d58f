layers:
  - {image: art/pikes.svg, box: [1, 1.5, 22, 27.5]}
  - {image: "art/arms/{{ house }}.svg", box: [3, 10.6, 18, 21.6]}
  - {rect: [-3.2, 33, 100%+6.4, 10.2], fill: "{{ color }}"}
  - {text: "{{ name | upper }}", box: [1.6, 33.6, 100%-3.2, 4.8], font: display, size: 10, min_size: 8, color: "{{ ink }}", align: center, valign: middle}
