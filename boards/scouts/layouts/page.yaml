# The edge of a trench map: grid references, contour lines, and the marks of its folds.
layers:
  - {image: art/contours.svg, box: [10, 12, 6, 100%-32], fit: stretch}
  - {image: art/contours.svg, box: [100%-16, 12, 6, 100%-32], fit: stretch, rotate: 180}
  - {path: "M10 {{ piece.height - 18 }}V11H{{ piece.width - 10 }}V{{ piece.height - 18 }}", stroke: green, stroke_width: 0.4}
  - let: {letters: ABCDEFGHIJ}
  - let: {across: "{{ (piece.width - 20) / 10 }}", down: "{{ (piece.height - 29) / 10 }}"}
  - for: n in range(10)
    group:
      - {rect: ["{{ 10 + n * across }}", 10, "{{ across }}", 1], fill: green, if: n is even}
      - {text: "{{ letters[n] }}", box: ["{{ 10 + n * across }}", 5.5, "{{ across }}", 4], style: label, size: 8, color: green}
      - for: x in [5, piece.width - 9.5]
        text: "{{ n + 1 }}"
        box: ["{{ x }}", "{{ 11 + n * down }}", 4.5, "{{ down }}"]
        style: label
        size: 8
        color: green
  - path: "M5 {{ 11 + 5 * down }}h11M{{ piece.width - 16 }} {{ 11 + 5 * down }}h11M{{ piece.width / 2 }} 5v10"
    stroke: soot
    stroke_width: 0.25
    dash: [1.2, 0.8]
