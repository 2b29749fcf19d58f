layers:
  - {image: "{{ art }}", box: [1, 1.5, 20, 27]}
  - {rect: [-3.2, 100%-7, 100%+6.4, 10.2], fill: "{{ color }}"}
  - {text: "{{ title }}", box: [2, 100%-6.8, 100%-4, 5.2], font: serif, bold: true, size: 12, color: "{{ 'soot' if color == 'ochre' else 'white' }}", align: center, valign: middle}
