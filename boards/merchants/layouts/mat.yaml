# A track for each firm, and along the bottom edge a berth for each ship's deal.
layers:
  - let: {pay: "{{ row('terms', id='reputation') }}"}
  - {image: art/steamer.svg, box: [5, 3, 27, 15], recolor: {red: "{{ fleet }}"}}
  - {text: {en: Reputation, ru: Репутация}, box: [38, 5, 70, 11], font: serif, bold: true, size: 24, color: soot}
  - text:
      en: "A deal pays {{ pay.main }} + {{ pay.side }} + {{ pay.side }}. A ship costs {{ pay.ship }} with one firm."
      ru: "Сделка даёт {{ pay.main }} + {{ pay.side }} + {{ pay.side }}. Корабль стоит {{ pay.ship }} у одной фирмы."
    box: [110, 9, 136, 6]
    size: 11
    color: soot
    align: right
  - for: firm in rows('firms')
    box: [5, "{{ 19 + 39 * loop.index0 }}", 242, 36]
    group:
      - {image: "art/firms/{{ firm.id }}.svg", box: [2, 1, 25, 25]}
      - {text: "{{ firm.name }}", box: [0, 28, 30, 6], font: display, size: 11, min_size: 9, color: soot, align: center}
      - for: n in range(pay.top + 1)
        box: ["{{ 33 + 13 * (n % 16) }}", "{{ 12 * (n // 16) }}", 13, 12]
        group:
          - let: {ends: "{{ rows('goals', goal=n) }}"}
          - {rect: [0, 0, 13, 12], fill: "{{ 'ochre' if ends else 'mist' if n % 5 == 0 else 'white' }}", stroke: green, stroke_width: 0.3}
          - {text: "{{ n }}", box: [0, 0, 13, "{{ 9 if ends else 12 }}"], font: display, size: 14, color: soot, align: center, valign: middle}
          - {for: end in ends, text: {en: "{{ end.players }} players", ru: "{{ end.players }} игрока"}, box: [0, 7.8, 13, 3.5], font: display, size: 7.5, color: soot, align: center}
  - for: number in range(1, claims.fleet.count + 1)
    box: ["{{ 38 + 72 * loop.index0 }}", 176, 64, 10]
    group:
      - {rect: [0, 0, 100%, 100%], radius: 2, fill: "{{ fleet }}"}
      - {use: badge, box: [2, 0, 16, 100%]}
      - text: {en: ":arrow-down: This ship’s deal", ru: ":arrow-down: Сделка корабля"}
        box: [20, 0, 42, 100%]
        markup: true
        font: display
        size: 12
        color: "{{ row('fleets', id=fleet).ink }}"
        valign: middle
