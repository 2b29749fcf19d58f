layers:
  - {image: art/emblem.svg, box: [5, 4, 18, 18]}
  - {text: "{{ game.title }}: {{ piece.name | lower }}", box: [27, 7, 100%-32, 12], bold: true, size: 27, color: soot}
  - {rect: [5, 24, 100%-10, 0.8], fill: soot}
  - text:
      en: "**Roll, and move exactly that far** along a row or column, to an open, empty cell. **If it shows your roll, draw.** A card with :closed: closes the cell for good. When the deck runs out, the most intel points win."
      ru: "**Бросьте кубик и пройдите ровно столько** по ряду или столбцу на открытую свободную клетку. **Есть на ней это число — тяните событие.** Карточка с :closed: закрывает клетку. Когда колода кончится, победит тот, у кого больше очков."
    box: [5, 27, 100%-10, 19]
    size: 12
    min_size: 11
    markup: true
    color: soot
  - let: {step: "{{ (piece.height - 52) / 7 }}"}
  - for: event in rows('kinds')
    box: [5, "{{ 47 + loop.index0 * step }}", 100%-10, "{{ step }}"]
    group:
      - {rect: [0, 0, 100%, 0.4], fill: ochre}
      - {image: "art/events/{{ event.sample }}.svg", box: [0, 50%-12, 24, 24]}
      - {text: "{{ event.title }} × {{ claims.mix.count[event.id] }}", box: [30, 3, 100, 7], font: display, size: 16, color: soot}
      - {text: "{{ event.effect }}", box: [30, 11, 100%-44, 100%-12], size: 11.5, min_size: 10, color: soot}
      - {icon: closed, box: [100%-9, 50%-4.5, 9, 9], color: red, if: event.closes}
