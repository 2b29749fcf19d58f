layers:
  - background: parchment
  - {rect: [2.5, 2.5, 100%-5, 100%-5], stroke: gules, stroke_width: 0.8}
  - {image: art/sun.svg, box: [5, 15, 11, 11]}
  - {text: "{{ piece.name | upper }}", box: [20, 4.5, 100%-40, 7], bold: true, size: 15, tracking: 0.08, color: gules, align: center, valign: middle}
  - text:
      en: "After each day and each night: if anyone died, bring the sword up to the crown. If the crown is 4 spaces ahead of the sword, or on night 10, the war is over. If not, move the crown on."
      ru: "В конце дня и в конце ночи: если кто-то погиб, поставьте меч к короне. Если корона на 4 деления впереди меча или на ночи 10, война окончена. Если нет, передвиньте корону."
    box: [8, 50, 100%-16, 10]
    size: 9.5
    color: sable
    align: center
    valign: middle
