layers:
  - {use: packet, with: {label: {en: Rules and farmer’s almanac, ru: Правила и советы хозяину}}}
