layers:
  # A junior has no line of history, so its picture and name sit lower.
  - let: {drop: "{{ 12 if rank == 'junior' else 0 }}"}
  - {image: "art/{{ kind }}.svg", box: "{{ [9.5, 16.5, 48, 48] if drop else [14.4, 7, 45, 45] }}"}
  - {use: corner, box: [4, 4, 12, 37]}
  - box: [4.5, "{{ 53 + drop }}", 54.5, 23]
    group:
      - {text: "{{ name | upper }}", box: [0, 0, 100%, 10], font: serif, bold: true, size: 23, min_size: 14, tracking: 0.02, color: soot, align: center, valign: middle}
      - {rect: [0, 10.2, 100%, 0.4], fill: soot}
      - {use: effect, box: [0, 11.6, 100%, 6]}
  - if: history
    text: "{{ history }}"
    box: [4.5, 71.4, 54.5, 13.4]
    font: serif
    italic: true
    size: 9
    min_size: 8.5
    leading: 1.15
    color: soot
    align: center
    valign: middle
