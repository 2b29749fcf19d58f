layers:
  - {use: poster, with: {kind: {en: SERVICE MANUAL / RULES, ru: ИНСТРУКЦИЯ / ПРАВИЛА}}}
