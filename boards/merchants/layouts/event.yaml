layers:
  - {text: "{{ title | upper }}", box: [2, 2, 28, 5], font: display, size: 11, color: soot, align: center}
  - {image: "art/events/{{ kind }}.svg", box: [3, 7, 26, 18]}
  - {text: "{{ text }}", box: [2, 25.4, 28, 4.4], font: display, size: 9, color: "{{ 'red' if kind in ['delay', 'lost'] else 'green' }}", align: center}
