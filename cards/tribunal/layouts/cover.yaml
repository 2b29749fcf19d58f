# The rulebook's cover is the lid, with a word on its red tab.
layers:
  - use: lid
  - {text: {en: RULES, ru: ПРАВИЛА}, box: [52%, 3.4%, 19%, 3.1%], style: typed, size: 14, color: white}
