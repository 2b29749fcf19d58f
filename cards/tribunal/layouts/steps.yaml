# The order of a trial: who speaks, and how many cards each lays down.
layers:
  - for: role, cards in [['judge', 3], ['prosecutor', 3], ['defender', 3], ['prosecutor', 2], ['defender', 2], ['judge', 0]]
    box: ["{{ loop.index0 * 30.4 }}", 0, 28, 17]
    group:
      - {use: portrait, box: ["{{ 0 if cards else 5.5 }}", 0, 17, 17], with: {who: "{{ role }}"}}
      - {for: n in range(cards), rect: ["{{ 17 + n * 2 }}", "{{ 4.5 + n }}", 6, 8.5], radius: 0.7, fill: sand, stroke: soot, stroke_width: 0.3}
  - for: x, width in [[0, 88.8], [91.2, 58.4], [152, 28]]
    box: ["{{ x }}", 18, "{{ width }}", 6]
    group:
      - {rect: [0, 0, 100%, 100%], fill: green}
      - text:
          en: "{{ ['1. NINE QUESTIONS', '2. TWO SPEECHES', '3. VERDICT'][loop.index0] }}"
          ru: "{{ ['1. ДЕВЯТЬ ВОПРОСОВ', '2. ДВЕ РЕЧИ', '3. ПРИГОВОР'][loop.index0] }}"
        style: typed
        size: 10
        color: white
