layers:
  - background: soot
  - {rect: [4%, 3%, 92%, 94%], radius: 2, fill: sand}
  - {text: "{{ game.title | upper }}", box: [8%, 5%, 84%, 9%], style: typed, size: 42, leading: 1}
  - text:
      en: An officer is charged with a war crime. He alone knows the truth, and he chooses who sees each piece of evidence. Nine questions, two speeches, one verdict. Can you tell when he is lying?
      ru: Офицера обвиняют в военном преступлении. Правду знает только он, и он же решает, кому какая улика достанется. Девять вопросов, две речи, один приговор. Сумеете понять, когда он лжёт?
    box: [9%, 15%, 82%, 14%]
    size: 12.5
    min_size: 10
    color: soot
    align: center
    valign: middle
  - for: role in ['prosecutor', 'judge', 'defender']
    piece: roles
    item: "{{ role }}"
    box: ["{{ 11 + 26.5 * loop.index0 }}%", 31%, 25%, 25%]
    rotate: "{{ 4 * loop.index0 - 4 }}"
  - {piece: status, side: back, box: [11%, 58%, 25%, 25%], rotate: -4}
  - {piece: plot, item: 01-eggs, box: [37.5%, 58%, 25%, 25%]}
  - {piece: plot, side: back, box: [64%, 58%, 25%, 25%], rotate: 4}
  - text:
      en: "{{ claims.cases.distinct.case }} cases of {{ claims.case_size.count }} cards, {{ count_of('roles') }} role cards, {{ count_of('clues') }} clue cards, the judge’s list and the rules. You will also need a watch."
      ru: "{{ claims.cases.distinct.case }} дел по {{ claims.case_size.count }} карты, {{ count_of('roles') }} карт ролей, {{ count_of('clues') }} карты следствия, список судьи и правила. Ещё понадобятся часы."
    box: [8%, 85%, 84%, 10%]
    style: typed
    size: 9.5
    min_size: 8
