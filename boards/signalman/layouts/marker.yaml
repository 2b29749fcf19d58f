layers:
  - {ellipse: [1, 1, 8, 8], fill: "{{ player }}"}
  - {path: M5 8.8H9.2, stroke: "{{ player }}", stroke_width: 0.4, cap: round}
  - {ellipse: [1.7, 1.7, 6.6, 6.6], stroke: white, stroke_width: 0.2}
  - {icon: "{{ row('pawns', id=player).sign }}", box: [2.8, 2.7, 4.4, 4.4], color: white}
