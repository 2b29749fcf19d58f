layers:
  - {image: art/ribbon.svg, fit: stretch}
  - {text: "{{ label | upper }}", box: [10%, 5%, 80%, 74%], bold: true, size: "{{ type_size }}", tracking: 0.08, color: sable, align: center, valign: middle}
