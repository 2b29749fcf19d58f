# Ruled cells that fill the sheet: a column for each player, a line for each thing that scores, and one for the total.
# `with` or the item may give `title`, `lines` (their names, or a number), `columns`, `total`, `color` and `tint`.
layers:
  - let:
      ink: "{{ color | default('#211d1b', true) }}"
      pale: "{{ tint | default('#f6e6bf', true) }}"
      given: "{{ lines | default([(piece.height / 12) | int - 3, 1] | max, true) }}"
      names: "{{ range(1, given + 1) | list if given is number else [given] if given is string else given }}"
      seats: "{{ columns | default(4, true) }}"
      label_width: "{{ '14%' if given is number else '30%' }}"
      line_height: "{{ (piece.height - 10) / (names | length + 3.3) }}"
      points: "{{ [line_height * 1.4, piece.width / 8, 16] | min }}"
      least: "{{ [points, 6] | min }}"
  - box: [5, 5, 100%-10, 100%-10]
    column:
      - text: "{{ title | default(game.title, true) }}"
        height: "{{ [line_height * 1.3, points * 1.1] | min }}"
        font: display
        size: "{{ points * 1.7 }}"
        min_size: "{{ least }}"
        leading: 1
        color: "{{ ink }}"
        valign: middle
      - grow: 1
        stroke: "{{ ink }}"
        stroke_width: 0.8
        column:
          # The first line is for the players' names, and the last for the total.
          - for: name in [''] + names + [total | default('Σ', true)]
            height: 0
            grow: 1
            group:
              - let:
                  is_head: "{{ loop.index == 1 }}"
                  is_total: "{{ loop.index == loop.length }}"
              - {rect: auto, fill: "{{ pale }}", if: is_head or is_total}
              - row:
                  - width: "{{ label_width }}"
                    group:
                      - {rect: auto, fill: "{{ ink if is_head or is_total else pale }}", stroke: "{{ ink }}", stroke_width: 0.2}
                      - {icon: players, box: [15%, 15%, 70%, 70%], color: white, if: is_head}
                      - text: "{{ name }}"
                        box: [1, 0, 100%-2, 100%]
                        font: narrow
                        bold: true
                        size: "{{ points }}"
                        min_size: "{{ least }}"
                        leading: 1
                        color: "{{ 'white' if is_total else ink }}"
                        align: center
                        valign: middle
                  - {for: seat in range(seats), rect: auto, grow: 1, stroke: "{{ ink }}", stroke_width: 0.2}
              - {rect: auto, stroke: "{{ ink }}", stroke_width: 0.6, if: is_head or is_total}
