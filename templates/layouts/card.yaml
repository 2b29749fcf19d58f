# A plain card of any size: `title` and `text`, with `art` or `icon` if the items have one,
# and at the foot `facts`, a list of [label, value]. `markup` is as in a text layer.
layers:
  - let:
      picture: "{{ art | default('') }}"
      sign: "{{ icon | default('') }}"
      scale: "{{ piece.width / 63.5 }}"
      stated: "{{ facts | default([]) | rejectattr(1, 'eq', '') | map('join', ':\u00a0') | join(' · ') }}"
      foot: "{{ [4 + (stated | length) // 30 * 3.6, piece.height * 0.3] | min + 2 if stated != '' else 0 }}"
      top: "{{ piece.height * (0.48 if picture or sign else 0.14) + 6 }}"
  - {rect: [3.5, 3.5, 100%-7, 100%-7], radius: 2, stroke: "#211d1b", stroke_width: 0.4}
  - {rect: [3.5, 3.5, 100%-7, 14%], radius: 2, fill: "#211d1b"}
  - text: "{{ title }}"
    quotes: true
    box: [5.5, 3.5, 100%-11, 14%]
    font: display
    size: "{{ [18 * scale, 7] | max }}"
    min_size: 7
    leading: 1
    color: white
    align: center
    valign: middle
  - {image: "{{ picture }}", box: [5, 14%+5, 100%-10, 34%]}
  - {icon: "{{ sign }}", box: [5, 17%+5, 100%-10, 28%], color: "#211d1b", if: not picture}
  - text: "{{ text | default('') }}"
    quotes: true
    box: [5.5, "{{ top }}", 100%-11, "{{ [piece.height - top - foot - 5, 0] | max }}"]
    size: "{{ [12 * scale, 9] | max }}"
    min_size: 7
    markup: "{{ markup | default(false) }}"
    color: "#211d1b"
    align: center
    valign: middle
  - if: foot
    box: [3.7, "100%-{{ foot + 3.7 }}", 100%-7.4, "{{ foot }}"]
    group:
      - {rect: [0, 0, 100%, 100%], radius: 1.8, fill: "#f6e6bf"}
      - {text: "{{ stated }}", box: [1.5, 0.3, 100%-3, 100%-0.6], font: display, size: 10, min_size: 7, leading: 1.05, color: "#211d1b", align: center, valign: middle}
