# A token of any shape, in the item's `color`: its `art`, else its `icon`, else its `title`.
layers:
  - let:
      picture: "{{ art | default('') }}"
      sign: "{{ icon | default('') }}"
      disc: "{{ [piece.width, piece.height] | min * 0.8 }}"
  - background: "{{ color | default('#211d1b', true) }}"
  - {ellipse: ["50%-{{ disc / 2 }}", "50%-{{ disc / 2 }}", "{{ disc }}", "{{ disc }}"], fill: white}
  - {image: "{{ picture }}", box: [20%, 20%, 60%, 60%]}
  - {icon: "{{ sign }}", box: [24%, 24%, 52%, 52%], color: "{{ color | default('#211d1b', true) }}", if: not picture}
  - text: "{{ title | default('') }}"
    if: not picture and not sign
    box: [21%, 25%, 58%, 50%]
    font: display
    size: "{{ piece.width * 1.2 }}"
    min_size: "{{ [piece.width * 1.2, 6] | min }}"
    leading: 1
    color: "#211d1b"
    align: center
    valign: middle
