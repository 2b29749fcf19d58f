# A rubber stamp that says `label`, in type of `type_size`.
layers:
  - let: {line: "{{ type_size / 22 }}"}
  - {rect: [0, 0, 100%, 100%], radius: "{{ 2 * line }}", fill: "{{ paper }}", stroke: red, stroke_width: "{{ line }}"}
  - {rect: ["{{ 1.4 * line }}", "{{ 1.4 * line }}", "100%-{{ 2.8 * line }}", "100%-{{ 2.8 * line }}"], radius: "{{ line }}", stroke: red, stroke_width: "{{ [line / 3, 0.2] | max }}"}
  - {text: "{{ label | upper }}", style: typed, size: "{{ type_size }}", leading: 1, color: red}
