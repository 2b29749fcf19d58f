layers:
  - {use: poster, with: {heading: {en: A board game of sea trade, ru: Настольная игра о морской торговле}}}
