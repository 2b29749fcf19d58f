# A playing card, from `rank` and `suit`. Any art or words take the place of the pips.
layers:
  - let:
      ink: "{{ game.style.ink }}"
      tint: "{{ game.style.tint }}"
      unit: "{{ [piece.width, piece.height] | min / 63.5 }}"
      rank: "{{ rank | default('') }}"
      suit: "{{ suit | default('') }}"
      title: "{{ title | default('') }}"
      text: "{{ text | default('') }}"
      art: "{{ art | default('') }}"
      icon: "{{ icon | default('') }}"
      facts: "{{ facts | default([], true) | rejectattr(1, 'eq', '') | list }}"
      markup: "{{ markup | default('') == '' or markup }}"
      suits:
        suit-spades: [spades, spade, s, ♠, пики, пик]
        suit-hearts: [hearts, heart, h, ♥, черви, червы, червей]
        suit-diamonds: [diamonds, diamond, d, ♦, бубны, буби, бубен]
        suit-clubs: [clubs, club, c, ♣, трефы, крести, треф]
      courts:
        court-king: [k, king, к, король]
        court-queen: [q, queen, д, дама]
        court-jack: [j, jack, knave, в, валет]
        court-joker: [joker, джокер]
      rank_name: "{{ rank | string | lower }}"
      # Any other suit is the name of an icon.
      pip: "{% for sign, names in suits.items() if suit | string | lower in names %}{{ sign }}{% else %}{{ icon or suit | string | lower or 'star' }}{% endfor %}"
      court: "{% for sign, names in courts.items() if rank_name in names %}{{ sign }}{% endfor %}"
      lead: "{{ color | default(ink if pip in ('suit-spades', 'suit-clubs') else game.style.accent, true) }}"
      is_ace: "{{ rank_name in ('1', 'a', 'ace', 'т', 'туз') }}"
      index: "{{ '' if court == 'court-joker' else (rank | string)[0] | upper if court or is_ace else rank }}"
      has_words: "{{ title != '' or text != '' or facts | length > 0 }}"
      # Each pip's place across and down, from 0 to 1.
      corners: [[0, 0], [1, 0], [0, 1], [1, 1]]
      six: "{{ corners + [[0, 0.5], [1, 0.5]] }}"
      eight: "{{ corners + [[0, 1 / 3], [1, 1 / 3], [0, 2 / 3], [1, 2 / 3]] }}"
      patterns:
        "2": [[0.5, 0], [0.5, 1]]
        "3": [[0.5, 0], [0.5, 0.5], [0.5, 1]]
        "4": "{{ corners }}"
        "5": "{{ corners + [[0.5, 0.5]] }}"
        "6": "{{ six }}"
        "7": "{{ six + [[0.5, 0.25]] }}"
        "8": "{{ six + [[0.5, 0.25], [0.5, 0.75]] }}"
        "9": "{{ eight + [[0.5, 0.5]] }}"
        "10": "{{ eight + [[0.5, 1 / 6], [0.5, 5 / 6]] }}"
      is_plain: "{{ not (art or has_words) }}"
      is_wide: "{{ piece.width > piece.height * 1.1 }}"
      side: "{{ 3.6 + 10 * unit }}"
      top: "{{ 3.6 + 5 * unit }}"
      middle: ["{{ side }}", "{{ top }}", "100%-{{ 2 * side }}", "100%-{{ 2 * top }}"]
      wide: "{{ piece.width - 2 * side }}"
      tall: "{{ piece.height - 2 * top }}"
      pip_size: "{{ [[wide, tall] | min / 3.2, [wide, tall] | max / 5.2] | min }}"
      bust: "{{ [wide, tall / 2 - 1.5 * unit] | min }}"
  - for: turn in [0, 180]
    rotate: "{{ turn }}"
    group:
      - {text: "{{ index }}", box: [3.2, 3.4, "{{ 9 * unit }}", "{{ 9.5 * unit }}"], bold: true, size: "{{ 25 * unit }}", min_size: "{{ 6 * unit }}", leading: 1, tracking: -0.05, color: "{{ lead }}", align: center, valign: middle, hyphenate: false}
      - {icon: "{{ pip }}", box: ["{{ 3.2 + 1.3 * unit }}", "{{ 3.4 + (10 if index != '' else 1) * unit }}", "{{ 6.4 * unit }}", "{{ 6.4 * unit }}"], color: "{{ lead }}"}
  - for: across, down in patterns.get(rank_name, []) if is_plain else []
    icon: "{{ pip }}"
    box: ["{{ side + (down if is_wide else across) * (wide - pip_size) }}", "{{ top + (across if is_wide else down) * (tall - pip_size) }}", "{{ pip_size }}", "{{ pip_size }}"]
    rotate: "{{ 180 if (across if is_wide else down) > 0.5 else 0 }}"
    color: "{{ lead }}"
  - if: is_plain and not court and rank_name not in patterns
    box: ["50%-{{ 17 * unit }}", "50%-{{ 17 * unit }}", "{{ 34 * unit }}", "{{ 34 * unit }}"]
    group:
      - {ellipse: [0, 0, 100%, 100%], stroke: "{{ lead }}", stroke_width: "{{ 0.8 * unit }}"}
      - {ellipse: [4%, 4%, 92%, 92%], fill: "{{ tint }}", stroke: "{{ lead }}", stroke_width: 0.2}
      - {icon: "{{ pip }}", box: [19%, 19%, 62%, 62%], color: "{{ lead }}", if: is_ace or rank == ''}
      - {text: "{{ rank }}", if: not is_ace, box: [14%, 20%, 72%, 60%], bold: true, size: "{{ 48 * unit }}", min_size: "{{ 8 * unit }}", leading: 1, color: "{{ lead }}", align: center, valign: middle}
  - if: is_plain and court
    box: "{{ middle }}"
    group:
      - {rect: [0, 0, 100%, 100%], fill: "{{ tint }}"}
      - {clip: true, box: [0, 0, 100%, 100%], group: [{use: parts/rays, with: {ray: white, rays: 22, share: 0.5}}]}
      - for: turn in [0, 180]
        rotate: "{{ turn }}"
        group:
          - {icon: "{{ court }}", box: ["50%-{{ bust / 2 }}", "50%-{{ bust }}", "{{ bust }}", "{{ bust }}"], color: "{{ lead }}"}
      - {rect: [0, 0, 100%, 100%], stroke: "{{ lead }}", stroke_width: 0.4}
  - if: not is_plain
    box: "{{ middle }}"
    gap: "{{ 1.2 * unit }}"
    column:
      - {use: parts/window, with: {icon: "{{ icon or pip }}", ink: "{{ lead }}"}, grow: 1, min_height: 12%}
      - {text: "{{ title }}", quotes: true, if: title != '', bold: true, size: "{{ 12 * unit }}", min_size: "{{ 8 * unit }}", leading: 1.05, color: "{{ ink }}", align: center}
      - {text: "{{ text }}", quotes: true, if: text != '', size: "{{ [9 * unit, 7] | max }}", min_size: "{{ [8 * unit, 6] | min }}", leading: 1.1, markup: "{{ markup }}", color: "{{ ink }}", align: center}
      - {use: parts/facts, with: {tag: "{{ tint }}"}, if: facts}
