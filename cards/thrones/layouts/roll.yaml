# The roll of arms: each family with its number of players.
layers:
  - for: family in rows('houses')
    box: ["{{ 19.2 * loop.index0 }}", 0, 18.4, 32]
    group:
      - {image: "art/arms/{{ family.house }}.svg", box: [0.7, 0, 17, 20.4]}
      - {text: "{{ family.name }}", box: [0, 21, 100%, 4.5], font: display, size: 9.5, color: sable, align: center}
      - {text: "{{ claims.families.count[family.house] }}", box: [0, 25, 100%, 7], bold: true, size: 15, color: gules, align: center}
