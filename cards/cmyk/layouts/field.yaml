layers:
  - {use: logo, with: {size: 78}, box: [14, 9, 80, 32]}
  - text:
      en: "EXNER TECH PRINT SERVER\n> humans online: 0\n> ink level: critical\n> press any key to live_"
      ru: "СЕРВЕР ПЕЧАТИ EXNER TECH\n> людей в сети: 0\n> чернила на исходе\n> чтобы жить, нажмите ввод_"
    box: [92, 13, 84, 26]
    font: mono
    size: 13
    color: K

  # The top row: each task deck with its open task, the cyberattacks and the tokens.
  - for: level in rows('levels')
    box: ["{{ 83 + 114 * loop.index0 }}", 48, 106, 76]
    group:
      - {rect: [0, 0, 100%, 70], radius: 3, fill: "{{ level.tint }}"}
      - use: place
        box: [4, 2, 47, 66]
        with: {edge: "{{ level.plate }}", art: art/tasks/test.svg, caption: ""}
      - use: place
        box: [55, 2, 47, 66]
        with: {edge: "{{ level.plate }}", art: "", caption: ""}
      - {text: "{{ level.difficulty }}", box: [55, 2, 47, 66], font: mono, bold: true, size: 72, color: K, align: center, valign: middle}
      - text: {en: "TASKS {{ level.difficulty }}: DECK AND OPEN CARD", ru: "ЗАДАНИЯ {{ level.difficulty }}: КОЛОДА И ОТКРЫТОЕ"}
        box: [0, 70.6, 100%, 6]
        font: mono
        bold: true
        size: 12
        color: K
        align: center
  - {use: place, box: [18, 50, 47, 66], with: {edge: K, art: art/attacks/jam.svg, caption: {en: CYBERATTACKS, ru: КИБЕРАТАКИ}}}
  - {use: place, box: [435, 50, 47, 66], with: {edge: K, art: art/token.svg, caption: {en: TOKENS, ru: ЖЕТОНЫ}}}

  # Ink runs from right to left. Its places are grey, since any colour may lie on them.
  - for: position in [1, 2, 3]
    box: ["{{ 425 - 114 * position }}", 129, 106, 213]
    group:
      - {rect: [0, 0, 100%, 100%], radius: 3, stroke: K, stroke_width: 0.4}
      - {rect: [0, 0, 100%, 10], fill: K}
      - {icon: arrow-left, box: [3, 1.5, 7, 7], color: Y}
      - text:
          en: "POSITION {{ position }}: {{ ['FRESH', 'TACKY', 'DRYING'][position - 1] }}"
          ru: "ПОЗИЦИЯ {{ position }}: {{ ['СВЕЖИЕ', 'ГУСТЕЮТ', 'СОХНУТ'][position - 1] }}"
        box: [12, 0, 100%-24, 10]
        font: mono
        bold: true
        size: 17
        color: white
        align: center
        valign: middle
      - for: n in range(6)
        box: ["{{ 4 + 51 * (n % 2) }}", "{{ 12 + 67 * (n // 2) }}", 47, 65]
        group:
          - {rect: [0, 0, 100%, 100%], radius: 2, stroke: K, stroke_width: 0.3, dash: [2, 1.5]}
          - {image: art/halftone.svg, box: [4, 4, 100%-8, 100%-8], recolor: {C: grey}}
          - {text: "{{ position }}", style: terminal, size: 54, color: white, outline: {color: K, width: 0.3}, align: center, valign: middle}
  - {use: place, box: [435, 141, 47, 66], with: {edge: K, art: art/back-ink.svg, caption: {en: INK DECK, ru: КОЛОДА ЧЕРНИЛ}}}
  - {use: place, box: [18, 141, 47, 66], with: {edge: K, art: art/dried.svg, caption: {en: DRIED INK, ru: СБРОС ЧЕРНИЛ}}}
  - for: x in [12, 429]
    box: ["{{ x }}", 232, 59, 110]
    group:
      - {use: wheel, with: {across: 59}, box: [0, 0, 59, 59]}
      - {text: {en: "An arrow points\nat the loser", ru: Стрелка указывает на проигравшего}, box: [0, 62, 100%, 12], font: mono, size: 11, color: K, align: center}
      - {image: "art/machines/{{ ['printer', 'copier'][loop.index0] }}.svg", box: [6, 73, 47, 37]}
