# A counter of any shape, with a rim like a chip's: its art or icon, its `value` and its title.
layers:
  - let:
      ink: "{{ game.style.ink }}"
      tint: "{{ game.style.tint }}"
      lead: "{{ color | default(game.style.accent, true) }}"
      title: "{{ title | default('') }}"
      text: "{{ text | default('') }}"
      art: "{{ art | default('') }}"
      icon: "{{ icon | default('') }}"
      value: "{{ value | default('') }}"
      facts: "{{ facts | default([], true) | rejectattr(1, 'eq', '') | list }}"
      across: "{{ [piece.width, piece.height] | min }}"
      pictured: "{{ art != '' or icon != '' }}"
      has_more: "{{ text != '' or facts | length > 0 }}"
  - background: "{{ lead }}"
  - box: ["50%-{{ across / 2 }}", "50%-{{ across / 2 }}", "{{ across }}", "{{ across }}"]
    group:
      - {ellipse: [7.5%, 7.5%, 85%, 85%], stroke: "{{ tint }}", stroke_width: "{{ across * 0.05 }}", dash: ["{{ across * 0.11126 }}"]}
      - {ellipse: [11.5%, 11.5%, 77%, 77%], fill: "{{ tint }}", stroke: "{{ ink }}", stroke_width: "{{ across * 0.012 }}"}
      - box: [23%, 23%, 54%, 53%]
        justify: center
        column:
          - if: pictured or value != ''
            grow: 1
            min_height: "{{ 30 if pictured else 0 }}%"
            gap: "{{ across * 0.02 }}"
            justify: center
            row:
              - if: pictured
                grow: 1
                group:
                  - {image: "{{ art }}", box: [0, 0, 100%, 100%]}
                  - {icon: "{{ icon }}", box: [4%, 4%, 92%, 92%], color: "{{ ink }}", if: not art}
              - {text: "{{ value }}", if: value != '', font: display, size: "{{ across * (0.7 if has_more else 0.95 if pictured or title != '' else 1.4) }}", min_size: "{{ across * 0.25 }}", leading: 1, color: "{{ ink }}", align: center, valign: middle, hyphenate: false}
          - {text: "{{ title }}", quotes: true, if: title != '', font: display, size: "{{ across * (0.32 if pictured or value != '' or has_more else 0.55) }}", min_size: "{{ across * 0.17 }}", leading: 1, color: "{{ ink }}", align: center}
          - {text: "{{ text }}{{ ' · ' if text != '' and facts }}{{ facts | map('join', ':\u00a0') | join(' · ') }}", if: has_more, font: narrow, size: "{{ across * 0.2 }}", min_size: "{{ across * 0.1 }}", leading: 1, color: "{{ ink }}", align: center}
