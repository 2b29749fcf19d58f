layers:
  - {rect: [4, 4, 100%-8, 100%-8], radius: 2, fill: mist, stroke: red, stroke_width: 0.8}
  - for: turn in [0, 180]
    rotate: "{{ turn }}"
    box: [0, 0, 100%, 100%]
    group:
      - {image: art/events/rescue.svg, box: [50%-13, 7, 26, 18]}
      - {text: {en: SURVIVORS, ru: СПАСЁННЫЕ}, box: [5, 25.6, 100%-10, 5], style: label, size: 11}
