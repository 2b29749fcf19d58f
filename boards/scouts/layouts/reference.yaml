layers:
  - {image: art/emblem.svg, box: [5, 4, 18, 18]}
  - {text: "{{ game.title }}: {{ piece.name | lower }}", box: [27, 7, 100%-32, 12], bold: true, size: 27, color: soot}
  - {rect: [5, 24, 100%-10, 0.8], fill: soot}
  - text:
      en: "**Roll, and move exactly that far** along a row or column, over anything, to a free cell: one with no scout or card. **If it shows your roll, draw an event.** With no move, fall back off the board. To enter, count from any edge cell. A bad card :closed: closes its cell. When the deck runs out, the highest total of intel wins."
      ru: "**Пройдите по ряду или столбцу столько клеток, сколько выпало,** через что угодно, и встаньте на свободную: без фишки и карточки. **Если выпавшее число на ней есть, тяните событие.** Если хода нет, отступите с поля. Входя, считайте от любой крайней клетки. Неудача :closed: закрывает клетку. Когда колода кончится, победит тот, у кого больше очков."
    box: [5, 26.5, 100%-10, 23]
    size: 11.5
    min_size: 10
    markup: true
    color: soot
  - let: {step: "{{ (piece.height - 55) / 7 }}"}
  - for: event in rows('kinds')
    box: [5, "{{ 50 + loop.index0 * step }}", 100%-10, "{{ step }}"]
    group:
      - {rect: [0, 0, 100%, 0.4], fill: ochre}
      - {image: "art/events/{{ event.sample }}.svg", box: [0, 50%-11, 22, 22]}
      - {text: {en: "{{ event.title }}: {{ claims.mix.count[event.id] | plural('card', 'cards') }}", ru: "{{ event.title }}: {{ claims.mix.count[event.id] | plural('карточка', 'карточки', 'карточек') }}"}, box: [27, 2, 120, 7.5], font: display, size: 15, color: soot}
      - {text: "{{ event.effect }}", box: [27, 9.5, 100%-39, 100%-10], size: 11, min_size: 10, color: soot}
      - {icon: closed, box: [100%-9, 50%-4.5, 9, 9], color: red, if: event.closes}
