layers:
  - {image: art/map.svg, box: [4, 4, 289, 412]}
  - {use: ribbon, box: [50%-64, 10, 128, 21], with: {label: "{{ game.title }}", type_size: 36}}
  - for: family in rows('houses')
    use: lands
    box: ["{{ family.seat[0] }}", "{{ family.seat[1] }}", "{{ 34.5 * family.columns - 2.5 }}", 67]
