# The six kinds of evidence, with no card's text.
layers:
  - for: kind in rows('sources')
    box: ["{{ loop.index0 * 30 }}", 0, 30, 100%]
    group:
      - {image: "art/papers/{{ kind.id }}.svg", box: [2.5, 0, 25, 28]}
      - {image: "art/sources/{{ kind.id }}.svg", box: [4.5, 7, 21, 12]}
      - {text: "{{ kind.name }}", box: [0, 29, 30, 8], font: display, size: 10, leading: 1, hyphenate: false, color: soot, align: center}
