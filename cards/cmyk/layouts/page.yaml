# A press sheet's furniture: registration marks, and a colour bar in the outer margin.
layers:
  - let: {outer: "{{ piece.width - 10.5 if page.number % 2 else 7 }}"}
  - for: ink in ['C', 'M', 'Y', 'K', 'ice', 'blush', 'cream', 'grey'] * 2
    rect: ["{{ outer }}", "{{ 22 + 5 * loop.index0 }}", 3.5, 5]
    fill: "{{ ink }}"
  - {for: "y in ['11', '50%-3.5', '100%-18']", image: art/register.svg, box: ["{{ outer - 1.75 }}", "{{ y }}", 7, 7]}
  - {image: art/register.svg, box: [50%-3, 6, 6, 6]}
  # The ink level falls with every page.
  - {rect: ["{{ outer }}", 100%-72, 3.5, 48], stroke: K, stroke_width: 0.25}
  - let: {level: "{{ [54 - 6.5 * page.number, 2] | max }}"}
  - {rect: ["{{ outer + 0.6 }}", "100%-{{ 24.6 + level * 0.95 }}", 2.3, "{{ level * 0.95 }}"], fill: M}
