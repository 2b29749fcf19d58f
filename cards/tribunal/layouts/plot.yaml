layers:
  - use: case-head
  - {use: evidence, box: [4, 19.4, 55.5, 62]}
  - text: "{{ game.title | upper }}"
    box: [5, 81.8, 19, 3.8]
    font: display
    size: 9
    tracking: 0.04
    color: green
  - {text: "{{ row('crimes', case=case).title }}", box: [24, 82.2, 34.5, 3.4], font: mono, size: 7.5, color: soot, align: right}
