layers:
  - background: parchment
  - {rect: [2.5, 2.5, 100%-5, 100%-5], stroke: gules, stroke_width: 0.8}
  - {image: art/sun.svg, box: [4, 4, 10.5, 10.5]}
  - {text: "{{ piece.name | upper }}", box: [20, 4.5, 100%-40, 7], bold: true, size: 15, tracking: 0.08, color: gules, align: center, valign: middle}
  - text:
      en: "After each day and each night: if anyone died, bring the sword up to the crown. The war ends if one family is left, the crown is 4 spaces ahead of the sword, or night 10 is over. If not, move the crown on."
      ru: "После дня и после ночи: если кто-то погиб, поставьте меч к короне. Война окончена, если осталась одна семья, корона на 4 деления впереди меча или прошла ночь 10. Иначе сдвиньте корону."
    box: [8, 50, 100%-16, 10]
    size: 9.5
    color: sable
    align: center
    valign: middle
