layers:
  - {use: poster, with: {kind: {en: A CARD GAME, ru: КАРТОЧНАЯ ИГРА}}}
