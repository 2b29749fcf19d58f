# The duel wheel, in a square box `across` mm wide. The plates go clockwise from the top.
layers:
  - image: art/wheel.svg
  - for: plate in rows('plates')
    text: "{{ plate.id }}"
    box: ["{{ 38 + 35 * sin(90 * loop.index0) }}%", "{{ 38 - 35 * cos(90 * loop.index0) }}%", 24%, 24%]
    font: mono
    bold: true
    size: "{{ across * 0.55 }}"
    leading: 1
    color: "{{ plate.label }}"
    align: center
    valign: middle
