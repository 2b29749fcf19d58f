# A dimension line of that `length`, 5 mm high, with its `label` in a gap `gap` mm wide.
layers:
  - {path: "M 0 0 V 5 M {{ length }} 0 V 5 M 0 2.5 H {{ (length - gap) / 2 }} M {{ (length + gap) / 2 }} 2.5 H {{ length }}", stroke: green, stroke_width: 0.25}
  - {path: "M 0 2.5 l 2.6 -0.7 v 1.4 Z M {{ length }} 2.5 l -2.6 -0.7 v 1.4 Z", fill: green}
  - {text: "{{ label }}", font: mono, size: 8, leading: 1, color: green, align: center, valign: middle}
