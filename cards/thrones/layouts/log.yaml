# Five days to a sheet. A block for each family: a row for its army, then a row for each member.
layers:
  - let:
      step: "{{ (piece.height - 41) / (claims.players.count + claims.armies.count) }}"
      day: "{{ (piece.width - 64) / 5 }}"
  - {text: "{{ piece.name }}", box: [4, 4, 120, 11], bold: true, size: 24, color: sable}
  - {text: {en: FOR THE HOST’S EYES ONLY, ru: ТОЛЬКО ДЛЯ ВЕДУЩЕГО}, box: [100%-74, 8, 70, 6], font: display, size: 12, color: gules, align: right}
  - text:
      en: "Ring each profession: :assassin: assassin, :commander: commander, :healer: healer. **Shaded row:** the army’s strength, and its defence in marches I and II. **Player’s row:** the attack in each march; at night, a stroke for each strike and a ring for each healing. Cross out the dead."
      ru: "Обведите профессии: :assassin: убийца, :commander: полководец, :healer: лекарь. **Строка семьи:** сила армии и оборона в походах I и II. **Строка игрока:** атака в каждом походе; ночью — черта за удар и кружок за лечение. Погибших вычёркивайте."
    box: [4, 15.5, 100%-8, 10]
    font: narrow
    size: 9.5
    min_size: 9
    markup: true
    color: sable
  - for: family in rows('houses')
    group:
      - let: {above: "{{ loop.index0 + rows('characters') | selectattr('house', 'in', rows('houses')[:loop.index0] | map(attribute='house') | list) | list | length }}"}
      - {use: log-family, box: [4, "{{ 37 + step * above }}", 100%-8, "{{ step }}"]}
  - for: n in range(5)
    box: ["{{ 60 + day * n }}", 27, "{{ day }}", 100%-31]
    use: log-day
  - {rect: [4, 27, 100%-8, 100%-31], stroke: sable, stroke_width: 0.8}
