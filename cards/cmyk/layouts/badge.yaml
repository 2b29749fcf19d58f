layers:
  - {rect: [-3.2, -3.2, 100%+6.4, 16.2], fill: K}
  - {image: art/streaks.svg, box: [-3.2, 13, 100%+6.4, 2.2], fit: stretch}
  - {text: EXNER TECH, box: [4, 5, 30, 6], font: mono, bold: true, size: 12, color: white}
  - {rect: [50%-7, 5.6, 14, 3.4], radius: 1.7, fill: white}
  - {for: "plate in ['C', 'M', 'Y']", rect: ["{{ 61 + 7 * loop.index0 }}", 5, 6, 4.6], fill: "{{ plate }}"}
  - {image: art/administrator.svg, box: [4, 17.6, 27, 32.4]}
  - {text: {en: ADMINISTRATOR, ru: АДМИНИСТРАТОР}, box: [34, 17.4, 47, 7], font: mono, bold: true, size: 16.5, color: K}
  - text:
      en: Discard the ink on position 3 and move the rest left. Advance the round marker. Deal 6 cards to position 1, and go first.
      ru: Сбросьте чернила с позиции 3, остальные сдвиньте влево. Передвиньте маркер круга. Выложите 6 карт на позицию 1 и ходите первым.
    box: [34, 25.4, 47, 18]
    font: narrow
    size: 10.5
    min_size: 9
    leading: 1.1
    hyphenate: false
    color: K
  - {for: n in range(31), rect: ["{{ 34 + 1.5 * n }}", 45, "{{ 0.3 + n * n * 3 % 7 * 0.2 }}", 5], fill: K}
