layers:
  - {use: heading, with: {heading: {en: DUEL, ru: ДУЭЛЬ}}}
  - {use: wheel, with: {across: 29}, box: [50%-14.5, 12, 29, 29]}
  - text:
      en: "Match background or text. Higher bid wins; with no bids, use the wheel. Attack and win: discard yours, take theirs."
      ru: "Общий фон или текст. Решает ставка, без ставок — схема. Напали и победили: свою карту в сброс, чужую себе."
    box: [4, 41.5, 100%-8, 18]
    font: narrow
    size: 10
    min_size: 9
    leading: 1.05
    color: K
    align: center
    valign: middle
