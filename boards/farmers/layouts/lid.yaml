layers:
  - {use: packet, with: {label: {en: A game of dice and pencils, ru: Игра с кубиками и карандашом}}}
