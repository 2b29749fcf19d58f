# The table, 600 x 440 mm. The rulebook passes `dealt`, and so adds four hands and the numbers of its steps.
layers:
  - {if: dealt is not defined, background: green}
  - {rect: [0, 0, 100%, 100%], radius: 40, fill: sand}
  - {rect: [8, 8, 100%-16, 100%-16], radius: 33, stroke: green, stroke_width: 1.5}
  - for: animal, x, y in [['dolphin', 28, 22], ['pigeon', 492, 22], ['dog', 28, 336], ['cat', 492, 336]]
    image: "art/book/{{ animal }}.svg"
    box: ["{{ x }}", "{{ y }}", 80, 80]
    flip: "{{ 'x' if x > 300 else 'none' }}"
  - {piece: deck, side: back, box: [165, 165, 63.5, 88.9]}
  - {rect: [243, 160, 114, 99], radius: 5, fill: white}
  - {icon: paw, box: [280, 190, 40, 40], color: mist}
  - {rect: [371, 165, 63.5, 88.9], radius: 4, stroke: green, stroke_width: 1.2, dash: [4, 4]}
  - let:
      places: {en: [Deck, Bout, Discards], ru: [Колода, Схватка, Отбой]}
  - {for: place in places, text: "{{ place }}", box: ["{{ 147 + loop.index0 * 103 }}", 135, 100, 22], style: lettering, size: 44}
  - {if: dealt is not defined, text: "{{ game.title }}", box: [120, 40, 360, 60], style: lettering, size: 120, color: red}
  - if: dealt is not defined
    text: {en: "Draw four cards each, and attack the player on your left. After a wolf, shuffle only the hands and the deck: the discards stay out.", ru: "Возьмите по четыре карты и ходите под соседа слева. После волка тасуйте только карты с рук и колоду, а отбой не трогайте."}
    box: [130, 335, 340, 80]
    style: lettering
    size: 44
    leading: 1.2
    color: green
  - if: dealt is defined
    group:
      - for: x, y, turn in [[240, 328, 0], [20, 165, 90], [240, 24, 180], [460, 165, 270]]
        box: ["{{ x }}", "{{ y }}", 120, 88.9]
        rotate: "{{ turn }}"
        group:
          - {for: n in range(4), piece: deck, side: back, box: ["{{ n * 18.8 }}", 0, 63.5, 88.9], rotate: "{{ n * 6 - 9 }}"}
      - {text: {en: The dealer attacks, ru: Сдающий атакует}, box: [215, 298, 170, 22], style: lettering, size: 44, color: red}
      - {text: {en: First defender, ru: Первый защитник}, box: [30, 280, 100, 40], style: lettering, size: 44, color: red}
      - {icon: arrow-up, box: [135, 290, 60, 60], rotate: -55, color: red}
      - for: x, y in [[368, 358], [358, 52], [150, 238], [418, 238], [172, 344]]
        box: ["{{ x }}", "{{ y }}", 30, 30]
        group:
          - {ellipse: [0, 0, 100%, 100%], fill: red, stroke: white, stroke_width: 2}
          - {text: "{{ loop.index }}", style: lettering, size: 54, color: white}
