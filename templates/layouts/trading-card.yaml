# A trading card: cost and title, art, a type line, rules and stats. The art takes the room that the text leaves.
layers:
  - let:
      ink: "{{ game.style.ink }}"
      tint: "{{ game.style.tint }}"
      lead: "{{ color | default(game.style.accent, true) }}"
      unit: "{{ [piece.width, piece.height] | min / 63.5 }}"
      title: "{{ title | default('') }}"
      text: "{{ text | default('') }}"
      art: "{{ art | default('') }}"
      icon: "{{ icon | default('') }}"
      cost: "{{ cost | default('') }}"
      type: "{{ type | default('') }}"
      flavour: "{{ flavour | default(flavor) | default('') }}"
      facts: "{{ facts | default([], true) | rejectattr(1, 'eq', '') | list }}"
      markup: "{{ markup | default('') == '' or markup }}"
      stats: [[sword, "{{ attack | default('') }}"], [shield, "{{ defence | default(defense) | default('') }}"], [heart, "{{ health | default('') }}"]]
      shown_stats: "{{ stats | rejectattr(1, 'eq', '') | list }}"
      has_words: "{{ text != '' or flavour != '' or facts | length > 0 }}"
      # On a wide card the art stands beside the words.
      beside: "{{ piece.width * 0.36 if has_words and piece.width > piece.height * 1.1 else 0 }}"
      edge: "{{ [3.4 * unit, 3] | max }}"
  - background: "{{ lead }}"
  - box: ["{{ edge }}", "{{ edge }}", "100%-{{ 2 * edge }}", "100%-{{ 2 * edge }}"]
    column:
      - fill: "{{ tint }}"
        stroke: "{{ ink }}"
        stroke_width: 0.4
        radius: ["{{ (5.3 if cost != '' else 2) * unit }}", "{{ 2 * unit }}", 0, 0]
        padding: "{{ 0.8 * unit }}"
        min_height: "{{ 10 * unit }}"
        align: center
        row:
          - {use: parts/cost, min_width: "{{ 9 * unit }}", if: cost != ''}
          - grow: 1
            padding: [0, "{{ 1.5 * unit }}"]
            column:
              - {text: "{{ title }}", quotes: true, font: serif, bold: true, size: "{{ (14 if title | string | length < 19 else 11) * unit }}", min_size: "{{ [8.5 * unit, 7.5] | min }}", leading: 1.02, color: "{{ ink }}", hyphenate: false}
      - grow: 1
        row:
          - {use: parts/window, width: "{{ beside }}", if: beside}
          - grow: 1
            column:
              - {use: parts/window, grow: 1, min_height: "{{ 20 if art else 10 }}%", if: not beside}
              - if: type != ''
                fill: "{{ ink }}"
                stroke: "{{ ink }}"
                stroke_width: 0.4
                padding: ["{{ 0.7 * unit }}", "{{ 2.2 * unit }}"]
                column:
                  - {text: "{{ type }}", font: display, size: "{{ [8.5 * unit, 7] | max }}", min_size: 6, leading: 1.1, case: upper, tracking: 0.07, color: white, hyphenate: false}
              - if: has_words
                grow: "{{ 1 if beside else 0 }}"
                min_height: "{{ 0 if beside or text == '' else 28 if art or icon else 48 }}%"
                fill: white
                stroke: "{{ ink }}"
                stroke_width: 0.4
                padding: ["{{ 1.8 * unit }}", "{{ 2.2 * unit }}", "{{ (4.4 if shown_stats else 1.8) * unit }}"]
                gap: "{{ 1.2 * unit }}"
                justify: center
                column:
                  - {text: "{{ text }}", quotes: true, if: text != '', size: "{{ [9.5 * unit, 8] | max }}", min_size: 6, leading: 1.15, markup: "{{ markup }}", color: "{{ ink }}"}
                  - {rect: auto, height: 0.2, fill: "{{ lead }}", if: text != '' and flavour != ''}
                  - {text: "{{ flavour }}", quotes: true, if: flavour != '', italic: true, size: "{{ [8 * unit, 7] | max }}", min_size: 6, leading: 1.1, color: "{{ ink }}", align: center}
                  - {use: parts/facts, with: {tag: "{{ tint }}"}, if: facts}
      - {group: [], height: "{{ 3.5 * unit }}", if: shown_stats}
  # The stats sit across the lower edge of the text.
  - box: ["{{ edge + 1.5 }}", "100%-{{ edge + 7 * unit }}", "100%-{{ 2 * edge + 3 }}", "{{ 7 * unit }}"]
    justify: end
    gap: "{{ unit }}"
    row:
      - for: sign, value in shown_stats
        fill: "{{ tint }}"
        stroke: "{{ ink }}"
        stroke_width: 0.4
        radius: "{{ 3.5 * unit }}"
        padding: [0, "{{ 2.2 * unit }}", 0, "{{ 1.8 * unit }}"]
        gap: "{{ 0.9 * unit }}"
        align: center
        row:
          - {icon: "{{ sign }}", width: "{{ 4 * unit }}", height: "{{ 4 * unit }}", color: "{{ ink }}"}
          - {text: "{{ value }}", font: display, size: "{{ 14 * unit }}", min_size: "{{ 7 * unit }}", leading: 1, color: "{{ ink }}"}
