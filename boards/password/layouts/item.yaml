layers:
  - let: {home: "{{ row('zones', id=zone) }}"}
  - background: "{{ home.ground }}"
  - {ellipse: [6.5, 2, 19, 19], fill: white}
  - {image: "art/things/{{ id.rsplit('-', 1)[0] }}.svg", box: [7, 2.5, 18, 18]}
  - {ellipse: [1.6, 1.6, 7.4, 7.4], fill: "{{ home.color }}"}
  - {icon: "{{ zone }}", box: [2.8, 2.8, 5, 5], color: white}
  - if: reserve == "yes"
    box: [2.2, 16, 4.8, 4.8]
    group:
      - {ellipse: [0, 0, 100%, 100%], fill: white, stroke: red, stroke_width: 0.4}
      - {text: {en: R, ru: Р}, font: display, size: 9, color: red, align: center, valign: middle}
  - {rect: [-3.2, 22.2, 100%+6.4, 11], fill: "{{ home.color }}"}
  - {text: "{{ name }}", box: [2, 22.8, 26, 5.4], font: display, size: 11, min_size: 8, color: white, align: center, valign: middle}
