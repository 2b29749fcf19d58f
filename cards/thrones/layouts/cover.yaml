# The nine shields hang on banners behind an empty throne.
layers:
  - for: family in rows('houses')
    box: ["{{ 1 + loop.index0 * 19 }}", 2, 18, 24]
    group:
      - let: {drop: "{{ 22 + 10 * (loop.index0 - 4) | abs }}"}
      - {path: "M0 0H18V{{ drop + 6 }}L9 {{ drop + 2 }}L0 {{ drop + 6 }}Z", fill: "{{ 'parchment' if loop.index0 % 2 else 'gules' }}", stroke: sable, stroke_width: 0.6, join: round}
      - {image: "art/arms/{{ family.house }}.svg", box: [1.3, "{{ drop - 19 }}", 15.4, 18.5]}
  - {rect: [0.3, 0.5, 171.4, 2.2], radius: 1.1, fill: or, stroke: sable, stroke_width: 0.6}
  - {image: art/throne.svg, box: [50%-28, 27, 56, 58]}
