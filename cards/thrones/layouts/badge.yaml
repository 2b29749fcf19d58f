# The face is for the living; the back adds a skull. A stand hides the lowest 6 mm.
layers:
  - let: {family: "{{ row('houses', house=house) }}", alive: "{{ piece.side == 'face' }}"}
  - {rect: [4, 4, 77, 46], fill: "{{ 'argent' if alive else 'none' }}", stroke: sable, stroke_width: 0.8}
  - {rect: [4, 41, 77, 9], fill: "{{ family.color if alive else 'sable' }}", stroke: sable, stroke_width: 0.8}
  # Holes to punch for a string.
  - {for: "x in [6, 75]", ellipse: ["{{ x }}", 6, 4, 4], fill: white, stroke: sable, stroke_width: 0.2}
  - {image: "art/arms/{{ house }}.svg", box: [7, 10.8, 24, 28.8]}
  - box: [33.5, 9.5, 45, 30.5]
    column:
      - {text: "{{ name }}", height: 11, bold: true, size: 24, min_size: 14, color: sable, align: center, valign: middle}
      - height: 19.5
        justify: center
        align: center
        gap: 2.5
        row:
          - {text: "{{ family.surname }}", if: alive, font: display, size: 17, min_size: 13, color: sable}
          - {image: art/skull.svg, if: not alive, width: 22, height: 19.5}
          - {text: "{{ number }}", bold: true, size: 40, color: "{{ 'gules' if alive else 'sable' }}"}
  - text:
      en: "{{ family.motto | upper if alive else 'DEAD, BUT STILL IN COUNCIL' }}"
      ru: "{{ family.motto | upper if alive else 'МЁРТВЫЕ ТОЖЕ ДАЮТ СОВЕТЫ' }}"
    box: [6, 41.6, 73, 6.4]
    font: display
    size: 13
    min_size: 10
    tracking: 0.05
    color: "{{ family.ink if alive else 'white' }}"
    align: center
    valign: middle
