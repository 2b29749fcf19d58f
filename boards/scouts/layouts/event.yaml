layers:
  - let: {event: "{{ row('kinds', id=kind) }}"}
  - {image: "art/events/{{ id }}.svg", box: ["{{ 11 if value else 7.5 }}", 4, 20, 20]}
  - if: value
    group:
      - {ellipse: [4, 4, 9.6, 9.6], fill: soot, stroke: white, stroke_width: 0.5}
      - {text: "{{ value }}", box: [4, 4, 9.6, 9.6], bold: true, size: "{{ 17 if value > 9 else 21 }}", color: white, align: center, valign: middle}
  - {icon: closed, box: [4, 4, 5.2, 5.2], color: red, if: event.closes}
  - {text: "{{ event.title | upper }}", box: [4, 24.2, 27, 4], font: display, size: 9.5, min_size: 9, color: soot, align: center}
  - {text: "{{ note }}", box: [4, 27.9, 27, 3.4], font: narrow, size: 8, min_size: 7.5, color: soot, align: center}
