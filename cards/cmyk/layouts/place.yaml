# A place on the mat for one mini card, with a `caption` under it and `art` in it.
layers:
  - {rect: [0, 0, 100%, 100%], radius: 2, fill: white, stroke: "{{ edge }}", stroke_width: 0.8}
  - {image: "{{ art }}", box: [7, 7, 100%-14, 100%-14]}
  - {text: "{{ caption }}", box: [-3, 100%+2, 100%+6, 6], font: mono, bold: true, size: 12, color: K, align: center}
