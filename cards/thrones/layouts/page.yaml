# A ruled border, with three shields among ivy in the outer margin. Three pages show all nine.
layers:
  - let:
      outer: "{{ piece.width - 15.5 if page.number % 2 else 5.5 }}"
  - box: ["{{ 7 if page.number % 2 else 10.5 }}", 7.5, 100%-17.5, 100%-14]
    group:
      - {rect: [0, 0, 100%, 100%], stroke: or, stroke_width: 1.1}
      - {rect: [1.3, 1.3, 100%-2.6, 100%-2.6], stroke: gules, stroke_width: 0.25}
      - for: x, y in [[0, 0], [100, 0], [0, 100], [100, 100]]
        star: ["{{ x }}%-2", "{{ y }}%-2", 4, 4]
        points: 4
        inner: 0.55
        fill: gules
  - {rect: ["{{ outer }}", 13, 10, 100%-26], fill: white}
  - for: n in range(4)
    image: art/ivy.svg
    box: ["{{ outer }}", "{{ 13 + n * (piece.height - 10) / 4 }}", 10, "{{ (piece.height - 10) / 4 - 16 }}"]
    fit: stretch
  - for: family in rows('houses')[(page.number + 1) % 3 * 3:][:3]
    image: "art/arms/{{ family.house }}.svg"
    box: ["{{ outer }}", "{{ loop.index * (piece.height - 10) / 4 - 1 }}", 10, 12]
