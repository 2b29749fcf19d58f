layers:
  - {use: poster, with: {kind: {en: BOARD GAME, ru: НАСТОЛЬНАЯ ИГРА}}}
