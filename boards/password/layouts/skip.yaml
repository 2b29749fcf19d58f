layers:
  - {image: art/skip.svg, box: [5.5, 2.2, 19, 19]}
  - {rect: [-3.2, 22.2, 100%+6.4, 11], fill: sand}
  - {text: "{{ piece.name | upper }}", box: [2, 22.8, 26, 5.4], font: display, size: 11, min_size: 8, color: red, align: center, valign: middle}
