# A party-game card: a few large words in a speech bubble, with the game's title under it.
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
      facts: "{{ facts | default([], true) | rejectattr(1, 'eq', '') | list }}"
      markup: "{{ markup | default('') == '' or markup }}"
      # With no title, the text is the headline.
      headline: "{{ text if title == '' else title }}"
      detail: "{{ '' if title == '' else text }}"
      letters: "{{ headline | string | length }}"
      edge: "{{ [4.5 * unit, 3.5] | max }}"
      foot: "{{ edge + 8 * unit }}"
  - background: "{{ lead }}"
  - {rect: ["{{ edge + unit }}", "{{ edge + 1.2 * unit }}", "100%-{{ 2 * edge }}", "100%-{{ edge + foot }}"], radius: "{{ 6 * unit }}", fill: "{{ ink }}"}
  - box: ["100%-{{ edge + 15 * unit }}", "100%-{{ foot }}", 0, 0]
    group:
      - {path: "M {{ unit }} 0 L {{ 10 * unit }} {{ 7.7 * unit }} L {{ 8.3 * unit }} 0 Z", fill: "{{ ink }}"}
      - {path: "M 0 -0.4 L {{ 8.4 * unit }} {{ 5.8 * unit }} L {{ 7.2 * unit }} -0.4 Z", fill: white}
  - box: ["{{ edge }}", "{{ edge }}", "100%-{{ 2 * edge }}", "100%-{{ edge + foot }}"]
    fill: white
    radius: "{{ 6 * unit }}"
    padding: "{{ 3 * unit }}"
    gap: "{{ 1.5 * unit }}"
    column:
      - if: cost != '' or type != ''
        align: center
        gap: "{{ 1.5 * unit }}"
        row:
          - {use: parts/cost, min_width: "{{ 9 * unit }}", if: cost != ''}
          - if: type != ''
            fill: "{{ tint }}"
            radius: "{{ 2.8 * unit }}"
            padding: ["{{ unit }}", "{{ 2.5 * unit }}"]
            column:
              - {text: "{{ type }}", font: display, size: "{{ [10 * unit, 7] | max }}", min_size: 6, leading: 1, case: upper, tracking: 0.07, color: "{{ ink }}", align: center}
      - grow: 1
        justify: center
        gap: "{{ 2 * unit }}"
        column:
          - {use: parts/window, grow: 1, min_height: 20%, if: art}
          - {icon: "{{ icon }}", height: "{{ (14 if piece.height > piece.width else 8) * unit }}", color: "{{ lead }}", if: icon and not art}
          - {text: "{{ headline }}", quotes: true, font: display, size: "{{ (46 if letters < 9 else 32 if letters < 16 else 24 if letters < 50 else 19) * unit * (0.75 if art else 1) }}", min_size: "{{ 9 * unit }}", leading: 1.02, markup: "{{ markup }}", color: "{{ ink }}", align: center, hyphenate: false}
          - {text: "{{ detail }}", quotes: true, if: detail != '', font: sans, size: "{{ [11.5 * unit, 8] | max }}", min_size: 6, leading: 1.15, markup: "{{ markup }}", color: "{{ ink }}", align: center}
      - {use: parts/facts, with: {tag: "{{ tint }}"}, if: facts}
  - box: ["{{ edge }}", "100%-{{ foot - 3.2 * unit }}", "100%-{{ 2 * edge + 14 * unit }}", "{{ 5.4 * unit }}"]
    row:
      - fill: "{{ ink }}"
        radius: "{{ 2.7 * unit }}"
        padding: [0, "{{ 2.5 * unit }}"]
        align: center
        row:
          - {text: "{{ game.title | truncate(26, true, '…', 0) }}", font: display, size: "{{ [9 * unit, 7] | max }}", min_size: "{{ 5 * unit }}", leading: 1, tracking: 0.03, color: white, hyphenate: false}
