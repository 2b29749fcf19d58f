layers:
  - {use: heading, with: {heading: {en: DUEL, ru: ДУЭЛЬ}}}
  - {use: wheel, with: {across: 31}, box: [50%-15.5, 12, 31, 31]}
  - text:
      en: Match background or text; the other inks fight. An arrow points at the loser. Bids overrule it.
      ru: Общий фон или текст; спорят другие цвета. Стрелка ведёт к проигравшему. Ставки важнее.
    box: [4, 44, 100%-8, 15.5]
    font: narrow
    size: 10
    min_size: 9
    leading: 1.05
    color: K
    align: center
    valign: middle
