layers:
  - {image: "art/scouts/{{ id }}.svg", box: [1, 1.5, 22, 33]}
  - {rect: [-3.2, 100%-7, 100%+6.4, 10.2], fill: "{{ color }}"}
  - {text: "{{ title }}", box: [1.6, 100%-6.4, 100%-3.2, 4.8], font: display, size: 10, min_size: 9, color: "{{ 'soot' if color == 'ochre' else 'white' }}", align: center, valign: middle}
