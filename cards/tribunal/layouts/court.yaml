# Who sits where, on 700 x 500 mm. With `is_dealt` it shows the end of the set-up, with the number of each step.
layers:
  - {rect: [1, 1, 698, 498], radius: 24, fill: sand, stroke: soot, stroke_width: 1.5}
  - {piece: docket, box: [486, 14, 200, 283]}
  - {piece: timer, box: [20, 34, 50, 50]}
  - for: role, x, y in [['clerk', 90, 16], ['judge', 170, 16], ['scholar', 390, 16], ['prosecutor', 16, 200], ['defender', 470, 340], ['defendant', 170, 376]]
    box: ["{{ x }}", "{{ y }}", 63.5, 88.9]
    group:
      - {if: is_dealt, piece: roles, item: "{{ role }}"}
      - {if: not is_dealt, rect: [0, 0, 100%, 100%], radius: 3, fill: white, stroke: ochre, stroke_width: 1}
      - {if: not is_dealt, use: portrait, box: [2, 14, 59.5, 59.5], with: {who: "{{ role }}"}}
      - {text: "{{ row('roles', id=role).name }}", box: [-14, 91, 91.5, 17], font: display, size: 36, min_size: 30, color: soot, align: center}
  - for: x, y in [[244, 16], [90, 200], [544, 340]]
    box: ["{{ x }}", "{{ y }}", 135.5, 88.9]
    group:
      - {if: is_dealt, for: n in range(7), piece: plot, side: back, box: ["{{ n * 12 }}", 0, 63.5, 88.9]}
      - {if: not is_dealt, rect: [0, 0, 100%, 100%], radius: 3, stroke: soot, stroke_width: 0.8, dash: [4, 3]}
      - {text: {en: 7 plot cards, ru: 7 карт сюжета}, box: [10, 91, 115.5, 17], font: narrow, size: 36, color: soot, align: center}
  - for: x, y in [[262, 376], [380, 190]]
    box: ["{{ x }}", "{{ y }}", 63.5, 88.9]
    group:
      - {if: is_dealt, piece: status, side: back}
      - {if: not is_dealt, rect: [0, 0, 100%, 100%], radius: 3, stroke: red, stroke_width: 0.8, dash: [4, 3]}
      - text:
          en: "{{ 'his status' if loop.index == 1 else 'the other status' }}"
          ru: "{{ 'его статус' if loop.index == 1 else 'второй статус' }}"
        box: [-16, 91, 95.5, 17]
        font: narrow
        size: 36
        color: soot
        align: center
  - if: not is_dealt
    group:
      - {piece: roles, side: back, box: [40, 370, 63.5, 88.9]}
      - {piece: clues, side: back, box: [370, 370, 63.5, 88.9]}
      - {text: {en: Roles, ru: Роли}, box: [22, 340, 100, 17], font: display, size: 36, color: soot, align: center}
      - {text: {en: Clues (variant), ru: Следствие}, box: [352, 340, 100, 17], font: display, size: 36, color: soot, align: center}
  - if: is_dealt
    group:
      # The case's band, slipped off.
      - {rect: [16, 404, 128, 44], fill: white, stroke: soot, stroke_width: 1}
      - {use: emblem, box: [21, 409, 34, 34], with: {of_case: 1}}
      - {text: {en: CASE № 1, ru: ДЕЛО № 1}, box: [57, 404, 85, 44], style: typed, size: 44, color: red}
      - {text: {en: the case’s band, ru: лента дела}, box: [16, 451, 128, 17], font: narrow, size: 36, color: soot, align: center}
      - for: step, x, y in [[1, 186, 126], [1, 186, 340], [2, 64, 368], [3, 458, 140], [4, 278, 340], [4, 344, 218], [5, 296, 126], [5, 232, 228], [5, 596, 304]]
        box: ["{{ x }}", "{{ y }}", 32, 32]
        group:
          - {ellipse: [0, 0, 100%, 100%], fill: red, stroke: white, stroke_width: 2}
          - {text: "{{ step }}", style: typed, size: 64, leading: 1, color: white}
