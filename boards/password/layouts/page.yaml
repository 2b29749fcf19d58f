# A leaf of a field notebook: punched holes, a tab for each zone, and a soldier who gets further along the road.
layers:
  - let: {right: "{{ page.number is odd }}", here: "{{ (page.number - 2) % 6 }}"}
  - {image: art/foot.svg, box: [-3.2, 100%-22.5, 100%+6.4, 15.6], fit: cover}
  - {image: art/runner.svg, box: ["{{ 43 + 2.2 * [[page.number - 2, 0] | max, 6] | min }}%", 100%-20.6, 8, 10.6]}
  - {for: n in range(12), ellipse: ["{{ 7 if right else piece.width - 10 }}", "{{ 7 + 7.4 * n }}%", 3, 3], stroke: khaki, stroke_width: 0.4}
  - for: zone in rows('zones')
    box: ["{{ piece.width - 13 if right else 0 }}", "{{ 16 + 20 * loop.index0 }}", 13, 18]
    group:
      - let: {open: "{{ loop.index0 == here and 1 < page.number < 8 }}"}
      - {rect: ["{{ 0 if right else -6 }}", 0, 19, 18], radius: 2.5, fill: "{{ zone.color if open else zone.ground }}"}
      - {icon: "{{ zone.id }}", box: ["{{ 1.8 if right else 5.7 }}", 6.2, 5.5, 5.5], color: "{{ 'white' if open else zone.color }}"}
