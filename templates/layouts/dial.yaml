# A wheel with values round its rim, clockwise from the top, and a mark for the pin.
# `with` or the item may give `from` and `to`, or `values`; `title`, `color`, `tint` and `accent`.
# With `pointer: true` it is the smaller disc that turns on top.
layers:
  - let:
      last: "{{ 9 if to | default('') == '' else to }}"
      marks: "{{ values | default(range(from | default(0, true), last + 1) | list, true) }}"
      is_pointer: "{{ pointer | default(false) }}"
      ink: "{{ color | default('#211d1b', true) }}"
      pale: "{{ tint | default('#f6e6bf', true) }}"
      bright: "{{ accent | default('#c9341f', true) }}"
      cx: "{{ piece.width / 2 }}"
      cy: "{{ piece.height / 2 }}"
      radius: "{{ [cx, cy] | min - 3.2 }}"
      hub: "{{ radius * 0.6 }}"
      angle: "{{ 360 / (marks | length or 1) }}"
      letters: "{{ [marks | map('string') | map('length') | max | default(1), 2] | max }}"
      room: "{{ [radius * 0.8 * angle / 57.3, radius * 0.55] | min }}"
      points: "{{ [room * 4.4 / letters, radius * 0.7] | min }}"
  - background: "{{ ink }}"
  - if: not is_pointer
    group:
      - {ellipse: ["{{ cx - radius }}", "{{ cy - radius }}", "{{ 2 * radius }}", "{{ 2 * radius }}"], fill: "{{ pale }}"}
      - for: mark in marks
        rotate: "{{ loop.index0 * angle }}"
        group:
          - path: "M {{ cx }} {{ cy }} l {{ radius * sin(angle / 2) }} {{ -radius * cos(angle / 2) }}"
            stroke: "{{ ink }}"
            stroke_width: 0.3
          - text: "{{ mark }}"
            box: ["{{ cx - room / 2 }}", "{{ cy - radius * 0.95 }}", "{{ room }}", "{{ radius * 0.32 }}"]
            font: display
            size: "{{ points }}"
            min_size: "{{ points * 0.6 }}"
            leading: 1
            color: "{{ bright if loop.index == 1 else ink }}"
            align: center
            valign: middle
      - {ellipse: ["{{ cx - hub }}", "{{ cy - hub }}", "{{ 2 * hub }}", "{{ 2 * hub }}"], fill: "{{ ink }}"}
  - if: is_pointer
    path: "M {{ cx }} {{ cy - radius - 1.5 }} l {{ radius * 0.36 }} {{ radius * 0.75 }} h {{ radius * -0.72 }} Z"
    fill: "{{ bright }}"
    stroke: "{{ pale }}"
    stroke_width: 0.5
    join: round
  - let:
      reach: "{{ radius if is_pointer else hub }}"
  - text: "{{ title | default('') }}"
    box: ["{{ cx - reach * 0.7 }}", "{{ cy + reach * 0.2 }}", "{{ reach * 1.4 }}", "{{ reach * 0.48 }}"]
    font: display
    size: "{{ reach * 0.85 }}"
    min_size: "{{ [reach * 0.85, 5] | min }}"
    leading: 1
    color: "{{ pale }}"
    align: center
    valign: middle
  - {ellipse: ["{{ cx - 1.5 }}", "{{ cy - 1.5 }}", 3, 3], fill: white}
  - {path: "M {{ cx - 1.5 }} {{ cy }} h 3 M {{ cx }} {{ cy - 1.5 }} v 3", stroke: "{{ ink }}", stroke_width: 0.2}
