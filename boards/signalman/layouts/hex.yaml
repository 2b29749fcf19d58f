layers:
  - {image: "art/frames/{{ type }}.svg"}
  - {image: "art/kinds/{{ kind }}.svg", box: [50%-10, 50%-10, 20, 20], if: not tool}
  - if: tool
    group:
      - {image: "art/kinds/{{ kind }}.svg", box: [50%-9.5, 3.4, 19, 19]}
      - {ellipse: [50%-4.8, 18.2, 9.6, 9.6], fill: sand, stroke: soot, stroke_width: 0.4}
      - {image: "art/kinds/{{ tool }}.svg", box: [50%-4.4, 18.6, 8.8, 8.8]}
