# A number in a disc, with a pointer to what it explains.
# `with` gives `number`, `at` (the disc's centre) and `to` (the pointer's tip), and may give `size` (in mm) and `color`.
layers:
  - let:
      disc: "{{ size | default(7) }}"
      ink: "{{ color | default('#c9341f', true) }}"
      centre: "{{ at | default([piece.width / 2, piece.height / 2]) }}"
      tip: "{{ to | default(centre) }}"
      pointer: "M {{ centre[0] }} {{ centre[1] }} L {{ tip[0] }} {{ tip[1] }}"
      has_pointer: "{{ hypot(tip[0] - centre[0], tip[1] - centre[1]) > disc / 2 }}"
      dot: "{{ disc / 4 }}"
      disc_box: ["{{ centre[0] - disc / 2 }}", "{{ centre[1] - disc / 2 }}", "{{ disc }}", "{{ disc }}"]
      label: "{{ number | default(1) }}"
  # The white edges keep it clear on any picture.
  - if: has_pointer
    group:
      - {path: "{{ pointer }}", stroke: white, stroke_width: "{{ disc / 6 }}"}
      - ellipse: ["{{ tip[0] - dot / 2 }}", "{{ tip[1] - dot / 2 }}", "{{ dot }}", "{{ dot }}"]
        fill: "{{ ink }}"
        stroke: white
        stroke_width: "{{ disc / 20 }}"
  - {ellipse: "{{ disc_box }}", fill: "{{ ink }}", stroke: white, stroke_width: "{{ disc / 16 }}"}
  - {path: "{{ pointer }}", stroke: "{{ ink }}", stroke_width: "{{ disc / 14 }}", if: has_pointer}
  - text: "{{ label }}"
    box: "{{ disc_box }}"
    font: display
    size: "{{ disc * 3.4 / ([label | string | length, 2] | max) }}"
    leading: 1
    color: white
    align: center
    valign: middle
