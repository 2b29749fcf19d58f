layers:
  - {image: art/no-mans-land.svg}
  - {path: "{{ grid.lines() }}", stroke: green, stroke_width: 0.5}
  - {rect: ["{{ grid.x }}", "{{ grid.y }}", "{{ grid.width }}", "{{ grid.height }}"], stroke: soot, stroke_width: 1.2}
  - cells: cell
  - use: coordinates
  - {image: art/emblem.svg, box: [10, 8, 32, 32]}
  - {text: "{{ game.title | upper }}", box: [47, 9, 143, 22], bold: true, size: 52, tracking: 0.03, color: soot}
  - text: {en: "A TRENCH MAP OF NO MAN’S LAND", ru: КАРТА НИЧЕЙНОЙ ЗЕМЛИ}
    box: [48, 31, 140, 8]
    font: display
    size: 16
    tracking: 0.14
    color: green
  - {image: art/skyline.svg, box: [222, 5, 158, 37]}
  - for: x in [10, 343]
    box: ["{{ x }}", 426, 37, 37]
    group:
      - {rect: [0, 0, 100%, 100%], radius: 2, fill: sand, stroke: ochre, stroke_width: 0.8}
      - {icon: "{{ 'cards' if loop.index == 1 else 'card' }}", box: [11, 7, 15, 15], color: soot}
      - text: {en: "{{ 'DECK' if loop.index == 1 else 'DISCARDS' }}", ru: "{{ 'КОЛОДА' if loop.index == 1 else 'СБРОС' }}"}
        box: [2, 25, 33, 6]
        font: display
        size: 13
        color: soot
        align: center
  - {icon: die-4, box: [56, 438, 13, 13], color: soot}
  - {ellipse: [204, 431, 11, 11], stroke: red, stroke_width: 0.6}
  - {icon: closed, box: [204, 447, 11, 11], color: red}
  - text:
      en: Move exactly your roll in a straight line, never diagonally. If the cell shows the roll, draw an event. Scenery stops nobody.
      ru: Идите по ряду или столбцу ровно на выпавшее число. Если оно есть на клетке, тяните событие. Местность ходу не мешает.
    box: [74, 429, 112, 31]
    size: 14
    color: soot
    valign: middle
    hyphenate: false
  - {text: {en: Roll the ringed number to escape capture., ru: Число в кружке освобождает из плена.}, box: [220, 431, 118, 11], size: 14, color: soot, valign: middle}
  - {text: {en: A card with this sign closes its cell., ru: Карточка с этим знаком закрывает клетку.}, box: [220, 447, 118, 11], size: 14, color: soot, valign: middle}
