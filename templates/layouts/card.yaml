# A plain card of any size: `title` and `text`, with `art` or `icon` if the items have one.
layers:
  - let:
      picture: "{{ art | default('') }}"
      sign: "{{ icon | default('') }}"
      scale: "{{ piece.width / 63.5 }}"
  - {rect: [4, 4, 100%-8, 14%], radius: 1.5, fill: "#211d1b"}
  - text: "{{ title }}"
    box: [5.5, 4, 100%-11, 14%]
    font: display
    size: "{{ [18 * scale, 7] | max }}"
    min_size: 7
    leading: 1
    color: white
    align: center
    valign: middle
  - {image: "{{ picture }}", box: [4, 14%+6, 100%-8, 38%]}
  - {icon: "{{ sign }}", box: [4, 18%+6, 100%-8, 30%], color: "#211d1b", if: not picture}
  - text: "{{ text | default('') }}"
    box: "{{ [5, '52%+8', '100%-10', '48%-12'] if picture or sign else [5, '14%+6', '100%-10', '86%-10'] }}"
    size: "{{ [11 * scale, 9] | max }}"
    min_size: 7
    color: "#211d1b"
    align: center
    valign: middle
