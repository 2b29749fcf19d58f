layers:
  - {use: poster, with: {kind: {en: RULES, ru: ПРАВИЛА}}}
