# The back of a seed packet says how to sow.
layers:
  - background: sand
  - {text: "{{ game.title | upper }}", box: [6%, 4%, 88%, 8%], style: name, size: 32, min_size: 20, color: red}
  - box: [8%, 12%, 84%, 12%]
    text:
      en: "The front has stopped at the end of your village, but the sowing can’t wait. Roll the dice, choose a bed, and hope that it isn’t the one with the mine. The richest field wins."
      ru: "Фронт встал за околицей, а сев ждать не будет. Бросайте кубики, выбирайте грядку и надейтесь, что в ней нет мины. Победит хозяин самого богатого поля."
    style: name
    bold: false
    size: 13
    leading: 1.2
  - {rect: [8%, 26%, 52%, 54%], fill: white, stroke: green, stroke_width: 0.4}
  - {piece: field, box: [9%, 27%, 50%, 52%]}
  - for: effect in rows("effects")
    box: [65%, "{{ 26 + 11.1 * loop.index0 }}%", 44, 21]
    group:
      - {rect: [0, 0, 100%, 100%], fill: white, radius: 2}
      - {use: effect, with: {effect: "{{ effect }}"}}
  - box: [8%, 82%, 84%, 8%]
    text:
      en: "In the box: {{ count_of('field') }} field sheets and the rules.\nYou will need two dice, and a pencil and eraser each."
      ru: "В коробке: {{ count_of('field') }} листов с полем и правила.\nПонадобятся два кубика и каждому карандаш с ластиком."
    style: name
    bold: false
    size: 11
    leading: 1.2
  - {rect: [-3.2, 92%, 100%+6.4, 8%+3.2], fill: red}
  - {use: facts, box: [8%, 93%, 84%, 4.4%]}
