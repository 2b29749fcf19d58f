# A plot card's `text`, on the paper and in the type of its `source`. The box is 55.5 x 62 mm.
layers:
  - let: {kind: "{{ row('sources', id=source) }}"}
  - {image: "art/papers/{{ source }}.svg"}
  - {text: "{{ kind.name | upper }}", box: [4, 2.2, 49, 4.4], font: display, size: 9.5, min_size: 8, tracking: 0.04, color: "{{ kind.label }}", valign: middle}
  - text: "{{ text }}"
    box: [4, 8.8, 48.5, 40.6]
    font: "{{ kind.font }}"
    italic: "{{ kind.italic }}"
    size: "{{ 10.5 if kind.font == 'mono' else 12 }}"
    min_size: 9.5
    leading: 1.2
    hyphenate: false
    valign: middle
    color: soot
  - {image: "art/sources/{{ source }}.svg", box: [31.5, 51, 18, 9]}
