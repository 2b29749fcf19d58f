layers:
  - {image: art/skip.svg, box: [6.2, 4, 17.6, 17.6]}
  - {text: "{{ piece.name | upper }}", box: [4, 21.6, 22, 5], font: display, size: 10, min_size: 8, color: red, align: center, valign: middle}
