# The number of a `step`, at `size` pt.
layers:
  - {ellipse: [0, 0, 100%, 100%], fill: K, stroke: white, stroke_width: "{{ size / 25 }}"}
  - {text: "{{ step }}", style: terminal, size: "{{ size }}", color: Y, align: center, valign: middle}
