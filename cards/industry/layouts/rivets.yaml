# A row of rivets across the whole width, as dots of a dashed line.
layers:
  - {path: "M 0 1 H {{ length }}", stroke: "{{ tone }}", stroke_width: 1.8, dash: [0.01, 7], cap: round}
