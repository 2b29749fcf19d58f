# A block for each family: a row for its army's strength, then a row for each member.
layers:
  - let:
      step: "{{ (piece.height - 41) / (claims.players.count + claims.armies.count) }}"
      day: "{{ (piece.width - 64) / 10 }}"
  - {text: "{{ piece.name }}", box: [4, 4, 120, 11], bold: true, size: 24, color: sable}
  - {text: {en: FOR THE HOST’S EYES ONLY, ru: ТОЛЬКО ДЛЯ ВЕДУЩЕГО}, box: [100%-74, 8, 70, 6], font: display, size: 12, color: gules, align: right}
  - text:
      en: "Ring each profession: :assassin: assassin, :commander: commander, :healer: healer. Each day, write the armies’ strengths in the shaded rows. In a player’s row, the day (D) takes the attack and the night (N) a stroke for each strike and a ring for each healing. Cross out the dead."
      ru: "Обведите профессии: :assassin: убийца, :commander: полководец, :healer: лекарь. Каждый день пишите силу армий в цветных строках. В строке игрока днём (Д) ставьте силу атаки, ночью (Н) — черту за удар и кружок за лечение. Погибших вычёркивайте."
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
  - for: n in range(10)
    box: ["{{ 60 + day * n }}", 27, "{{ day }}", 100%-31]
    group:
      - {text: "{{ n + 1 }}", box: [0, 0, 100%, 5.5], bold: true, size: 12, color: gules, align: center}
      - {text: {en: D, ru: Д}, box: [0, 5.6, 50%, 4], font: narrow, size: 9, color: sable, align: center}
      - {text: {en: N, ru: Н}, box: [50%, 5.6, 50%, 4], font: narrow, size: 9, color: sable, align: center}
      - {rect: [-0.2, 0, 0.4, 100%], fill: sable}
      - {rect: [50%-0.1, 6, 0.2, 100%-6], fill: steel}
  - {rect: [4, 27, 100%-8, 100%-31], stroke: sable, stroke_width: 0.8}
