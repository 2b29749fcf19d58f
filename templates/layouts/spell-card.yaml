# A spell or reference card, which is mostly text. That is Markdown, so it may have lists and tables.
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
      edge: "{{ [3.4 * unit, 3] | max }}"
      is_brief: "{{ text | string | length < 130 and (text | string).splitlines() | length < 3 }}"
      body_size: "{{ [(12 if is_brief else 11 if text | string | length < 200 else 9.5) * unit, 8] | max }}"
  - background: "{{ lead }}"
  - box: ["{{ edge }}", "{{ edge }}", "100%-{{ 2 * edge }}", "100%-{{ 2 * edge }}"]
    fill: white
    radius: "{{ 2.4 * unit }}"
    column:
      - fill: "{{ tint }}"
        radius: ["{{ 2.4 * unit }}", "{{ 2.4 * unit }}", 0, 0]
        padding: "{{ 1.5 * unit }}"
        gap: "{{ 1.2 * unit }}"
        column:
          - align: center
            gap: "{{ 1.5 * unit }}"
            min_height: "{{ 8 * unit }}"
            row:
              - {use: parts/cost, min_width: "{{ 9 * unit }}", if: cost != ''}
              - grow: 1
                column:
                  - {text: "{{ title }}", quotes: true, bold: true, size: "{{ (15 if title | string | length < (12 if icon else 17) else 12) * unit }}", min_size: "{{ [8.5 * unit, 7.5] | min }}", leading: 1.05, color: "{{ ink }}", align: center}
                  - {text: "{{ type }}", if: type != '', italic: true, size: "{{ [8.5 * unit, 7] | max }}", min_size: 6, leading: 1.15, color: "{{ ink }}", align: center}
              - {icon: "{{ icon }}", width: "{{ 7 * unit }}", height: "{{ 7 * unit }}", color: "{{ ink }}", if: icon}
          - {use: parts/facts, with: {tag: white}, if: facts}
      - height: "{{ 0.6 * unit }}"
        group:
          - {rect: [0, 0, 100%, 100%], fill: "{{ lead }}"}
          - {icon: suit-diamonds, box: ["50%-{{ 1.5 * unit }}", "{{ -1.2 * unit }}", "{{ 3 * unit }}", "{{ 3 * unit }}"], color: "{{ lead }}"}
      - grow: 1
        padding: ["{{ 2.6 * unit }}", "{{ 2.4 * unit }}", "{{ 1.8 * unit }}"]
        gap: "{{ 1.4 * unit }}"
        column:
          - {use: parts/window, grow: 1, min_height: 14%, if: art}
          - {markdown: "{{ text }}", quotes: true, if: text != '' and markup, size: "{{ body_size }}", min_size: 6, color: "{{ ink }}", hyphenate: "{{ not is_brief }}"}
          - {text: "{{ text }}", quotes: true, if: text != '' and not markup, size: "{{ body_size }}", min_size: 6, color: "{{ ink }}", hyphenate: "{{ not is_brief }}"}
          # A pale emblem fills what a short text leaves empty.
          - grow: 1
            if: not art
            group:
              - {icon: "{{ icon or 'compass-rose' }}", box: [15%, 12%, 70%, 76%], color: "{{ tint }}", if: is_brief}
          - {text: "{{ flavour }}", quotes: true, if: flavour != '', italic: true, size: "{{ [8 * unit, 7] | max }}", min_size: 6, leading: 1.1, color: "{{ ink }}", align: center}
