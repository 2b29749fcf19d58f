layers:
  - {use: heading, with: {heading: {en: UP TO 2 ACTIONS, ru: ДО 2 ДЕЙСТВИЙ}}}
  - let:
      actions:
        en: [Take 1 ink from the mat, Complete a task, Swap a task for tokens, Start a duel, Buy a cyberattack for 2 tokens, Play a cyberattack]
        ru: [Взять 1 карту чернил, Выполнить задание, Обменять задание на жетоны, Начать дуэль, Купить кибератаку за 2 жетона, Сыграть кибератаку]
  - for: action in actions
    box: [4, "{{ 12.6 + 7.8 * loop.index0 }}", 100%-8, 7.8]
    group:
      - {rect: [0, 1.2, 5.4, 5.4], fill: "{{ 'CMY'[loop.index0 % 3] }}"}
      - {text: "{{ loop.index }}", box: [0, 1.2, 5.4, 5.4], font: mono, bold: true, size: 11, color: K, align: center, valign: middle}
      - {text: "{{ action }}", box: [7, 0, 100%-7, 100%], font: narrow, size: 10, leading: 1, hyphenate: false, color: K, valign: middle}
