layers:
  - {rect: [-3.2, -3.2, 100%+6.4, 12%+3.2], fill: K}
  - {image: art/streaks.svg, box: [-3.2, 12%, 100%+6.4, 1.6%], fit: stretch}
  - {text: {en: "> INK LEVEL: CRITICAL_", ru: "> ЧЕРНИЛА НА ИСХОДЕ_"}, box: [7%, 3%, 86%, 8%], style: terminal, size: 30, min_size: 16, color: Y, valign: middle}
  - text:
      en: Exner Tech put a human mind in every office machine. Now the humans are gone, the print queue is still full, and one of those minds is yours. Grab ink before it dries, print the last pointless memos on Earth, and duel the copier next door for its final drop.
      ru: Exner Tech вселила человеческий разум в каждый офисный аппарат. Людей больше нет, очередь печати полна, и один из этих аппаратов — вы. Хватайте чернила, пока не высохли, печатайте последние на Земле служебные записки и сражайтесь с соседним копиром за каждую каплю.
    box: [7%, 16%, 86%, 15%]
    font: sans
    size: 15
    min_size: 10
    color: K
    valign: middle
  - {image: art/halftone.svg, box: [20%, 32%, 60%, 48%], recolor: {C: ice}}
  - for: card in ['CY', 'MK', 'YM', 'KC']
    piece: ink
    item: "{{ card }}"
    box: ["{{ 7 + 22 * loop.index0 }}%", 33%, 20%, 22%]
    rotate: "{{ [-5, 3, -3, 5][loop.index0] }}"
  - {for: "task in ['cat', 'drill', 'rocket']", piece: tasks, item: "{{ task }}", box: ["{{ 7 + 22 * loop.index0 }}%", 58%, 20%, 22%]}
  - {piece: attacks, item: jam, box: [73%, 58%, 20%, 22%]}
  - text:
      en: |-
        **{{ game.players | replace('-', '–') }} players · {{ game.minutes | replace('-', '–') }} minutes**
        {{ parts | map(attribute='words') | join(', ') | lower }}.
      ru: |-
        **{{ game.players | replace('-', '–') }} игрока · {{ game.minutes | replace('-', '–') }} минут**
        {{ parts | map(attribute='words') | join(', ') | lower }}.
    box: [7%, 82%, 86%, 11%]
    markup: true
    font: mono
    size: 12
    min_size: 8
    color: K
    valign: middle
  - {use: colour-bar, box: [7%, 94%, 86%, 2%]}
