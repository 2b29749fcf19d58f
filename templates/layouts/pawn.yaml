# A side of a standee: the item's `art` or `icon` above a band in its `color`, with its `title`.
layers:
  - let:
      picture: "{{ art | default('') }}"
      ink: "{{ color | default('#211d1b', true) }}"
  - {image: "{{ picture }}", box: [1, 1.5, 100%-2, 100%-9]}
  - {icon: "{{ icon | default('pawn', true) }}", box: [2, 2, 100%-4, 100%-10], color: "{{ ink }}", if: not picture}
  - {rect: [-3.2, 100%-7, 100%+6.4, 10.2], fill: "{{ ink }}"}
  - text: "{{ title | default('') }}"
    box: [1.6, 100%-6.4, 100%-3.2, 4.8]
    font: display
    size: 11
    min_size: 7
    color: white
    align: center
    valign: middle
