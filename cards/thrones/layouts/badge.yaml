# The face is for the living; the back adds a skull.
layers:
  - let: {family: "{{ row('houses', house=house) }}", alive: "{{ piece.side == 'face' }}"}
  - {rect: [4, 4, 77, 46], fill: "{{ 'argent' if alive else 'none' }}", stroke: sable, stroke_width: 0.8}
  - {rect: [4, 41, 77, 9], fill: "{{ family.color }}", stroke: sable, stroke_width: 0.8}
  - {image: "art/arms/{{ house }}.svg", box: [6.5, 6, 27.5, 33]}
  - {text: "{{ name or family.surname }}", box: [35, 6, 44, 10], bold: true, size: 22, min_size: 14, color: sable, align: center, valign: middle}
  - {text: "{{ number }}", box: ["{{ 44 if alive else 35 }}", 14.5, "{{ 26 if alive else 18 }}", 25], bold: true, size: 56, color: "{{ 'gules' if alive else 'sable' }}", align: center, valign: middle}
  - {image: art/skull.svg, box: [52, 17, 26, 22], if: not alive}
  - let:
      title: {en: "House {{ family.name }}", ru: "{{ family.name }}"}
  - text:
      en: "{{ (title ~ (' · ' ~ family.motto if family.motto else '')) | upper if alive else 'DEAD, BUT STILL IN COUNCIL' }}"
      ru: "{{ (title ~ (' · ' ~ family.motto if family.motto else '')) | upper if alive else 'МЁРТВЫЕ ТОЖЕ ДАЮТ СОВЕТЫ' }}"
    box: [6, 42, 73, 7]
    font: display
    size: 13
    min_size: 10
    tracking: 0.05
    color: "{{ family.ink }}"
    align: center
    valign: middle
