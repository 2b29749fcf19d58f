# A tarot card: art over the whole card, a number at the top and the title on a plaque.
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
      number: "{{ number | default('') }}"
      facts: "{{ facts | default([], true) | rejectattr(1, 'eq', '') | list }}"
      markup: "{{ markup | default('') == '' or markup }}"
      edge: "{{ [3.6 * unit, 3.2] | max }}"
      inset: "{{ edge + 2.6 * unit }}"
  - background: "{{ lead }}"
  - if: not art
    box: ["{{ edge }}", "{{ edge }}", "100%-{{ 2 * edge }}", "100%-{{ 2 * edge }}"]
    clip: true
    group:
      - {use: parts/rays, box: [0, 0, 100%, 88%], with: {ray: "{{ tint }}", rays: 56, share: 0.22}}
  - {use: parts/medallion, if: not art, box: [0, "{{ edge }}", 100%, "88%-{{ 1.76 * edge }}"], with: {sign: "{{ icon or 'compass-rose' }}", across: "{{ [piece.width * 0.62, piece.height * 0.42] | min }}"}}
  - {image: "{{ art }}", box: bleed, fit: "{{ art_fit | default('cover', true) }}", focus: [50%, 25%], if: art}
  - {rect: ["{{ edge }}", "{{ edge }}", "100%-{{ 2 * edge }}", "100%-{{ 2 * edge }}"], stroke: "{{ ink }}", stroke_width: "{{ 1.3 * unit }}"}
  - {rect: ["{{ edge }}", "{{ edge }}", "100%-{{ 2 * edge }}", "100%-{{ 2 * edge }}"], stroke: "{{ tint }}", stroke_width: "{{ 0.7 * unit }}"}
  - box: ["{{ inset }}", "{{ edge - 0.2 }}", "100%-{{ 2 * inset }}", "100%-{{ edge + inset - 0.2 }}"]
    justify: space-between
    column:
      - justify: center
        row:
          - if: number != ''
            min_width: "{{ 13 * unit }}"
            fill: "{{ tint }}"
            stroke: "{{ ink }}"
            stroke_width: 0.3
            radius: [0, 0, "{{ 4 * unit }}", "{{ 4 * unit }}"]
            padding: ["{{ 1.2 * unit }}", "{{ 3 * unit }}", "{{ 1.4 * unit }}"]
            column:
              - {text: "{{ number }}", bold: true, size: "{{ 13 * unit }}", min_size: "{{ 8 * unit }}", leading: 1, tracking: 0.06, color: "{{ ink }}", align: center}
      - if: title != '' or text != '' or type != '' or facts
        fill: "{{ tint }}"
        stroke: "{{ ink }}"
        stroke_width: 0.3
        radius: "{{ 1.5 * unit }}"
        padding: "{{ 0.7 * unit }}"
        column:
          - stroke: "{{ lead }}"
            stroke_width: 0.25
            radius: "{{ unit }}"
            padding: "{{ 1.4 * unit }}"
            gap: "{{ 0.7 * unit }}"
            column:
              - {text: "{{ title }}", quotes: true, if: title != '', bold: true, size: "{{ (13 if title | string | length < 15 else 9.5) * unit }}", min_size: "{{ 8 * unit }}", leading: 1.05, case: upper, tracking: 0.06, color: "{{ ink }}", align: center}
              - {text: "{{ type }}", if: type != '', font: display, size: "{{ [8 * unit, 7] | max }}", min_size: 6, leading: 1.1, color: "{{ ink }}", align: center}
              - {text: "{{ text }}", quotes: true, if: text != '', italic: true, size: "{{ [8 * unit, 7] | max }}", min_size: 6, leading: 1.1, markup: "{{ markup }}", color: "{{ ink }}", align: center}
              - {use: parts/facts, with: {tag: white}, if: facts}
  - {box: ["{{ edge + 1.5 * unit }}", "{{ edge + 1.5 * unit }}", 40%, "{{ 9 * unit }}"], row: [{use: parts/cost, min_width: "{{ 9 * unit }}"}], if: cost != ''}
