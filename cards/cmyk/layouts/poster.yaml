# The cover and the lid. `kind` is the line at the top right. `u` is a hundredth of the poster, which keeps its shape.
layers:
  - let:
      u: "{{ [piece.width / 100, piece.height / 134] | min }}"
      floor: "{{ piece.height * 0.87 }}"
  - {image: art/city.svg, box: [-3.2, "{{ floor - (piece.width + 6.4) * 0.7 - 7 * u }}", 100%+6.4, "{{ (piece.width + 6.4) * 0.7 }}"]}
  - {rect: [-3.2, "{{ floor - 8 * u }}", 100%+6.4, "{{ 9 * u }}"], fill: Y}
  - {rect: [-3.2, "{{ floor }}", 100%+6.4, 13%+3.2], fill: K}
  - {image: art/mind.svg, box: ["50%-{{ 32 * u }}", "{{ floor - 71.5 * u }}", "{{ 64 * u }}", "{{ 75.7 * u }}"]}
  - text: {en: "LET\nME\nOUT", ru: "Я\nЕЩЁ\nЖИВ"}
    box: ["50%-{{ 10 * u }}", "{{ floor - 21 * u }}", "{{ 20 * u }}", "{{ 18 * u }}"]
    style: terminal
    size: "{{ 15 * u }}"
    color: K
    align: center
    valign: middle
  - {image: art/machines/shredder.svg, box: [2%, "{{ floor - 20 * u }}", "{{ 23 * u }}", "{{ 19 * u }}"], rotate: -5}
  - {image: art/machines/phone.svg, box: ["98%-{{ 23 * u }}", "{{ floor - 20 * u }}", "{{ 23 * u }}", "{{ 19 * u }}"], rotate: 5, recolor: {M: C}}
  - {use: logo, with: {size: "{{ 79 * u }}"}, box: ["50%-{{ 36 * u }}", "{{ 3 * u }}", "{{ 82 * u }}", "{{ 34 * u }}"]}
  - text: {en: The ink is running out. You are the printer., ru: Чернила кончаются. А принтер — это вы.}
    box: [5%, "{{ 34 * u }}", 90%, "{{ 5 * u }}"]
    style: terminal
    size: "{{ 7.8 * u }}"
    color: K
    align: center
  - {text: EXNER TECH, box: [12%, "{{ 4.5 * u }}", 30%, "{{ 3 * u }}"], style: terminal, size: "{{ 5.6 * u }}", color: K}
  - {text: "{{ kind }}", box: [38%, "{{ 4.5 * u }}", 50%, "{{ 3 * u }}"], style: terminal, size: "{{ 5.6 * u }}", color: K, align: right}
  - {for: "x in ['6%', '94%']", image: art/register.svg, box: ["{{ x }}-{{ 3 * u }}", "{{ 2.6 * u }}", "{{ 6 * u }}", "{{ 6 * u }}"]}
  - text:
      en: "{{ game.players | replace('-', '–') }} PLAYERS · {{ game.minutes | replace('-', '–') }} MINUTES · VERSION {{ game.version }}"
      ru: "{{ game.players | replace('-', '–') }} ИГРОКА · {{ game.minutes | replace('-', '–') }} МИНУТ · ВЕРСИЯ {{ game.version }}"
    box: [5%, "{{ floor + 6 * u }}", 90%, "{{ 5 * u }}"]
    style: terminal
    size: "{{ 8.4 * u }}"
    color: white
    align: center
  - {use: colour-bar, box: [14%, "{{ floor + 11.4 * u }}", 72%, "{{ 1.8 * u }}"]}
