layers:
  - let: {plate: "{{ row('levels', difficulty=difficulty).plate }}"}
  - {image: art/back-tasks.svg, box: [4.5, 4.5, 100%-9, 100%-9], recolor: {C: "{{ plate }}"}}
  - for: angle in [0, 180]
    rotate: "{{ angle }}"
    group:
      - {text: "{{ difficulty }}", box: [7, 6.5, 9, 12], font: mono, bold: true, size: 30, leading: 1, color: "{{ row('plates', id=plate).label }}"}
  - for: n in range(difficulty)
    ellipse: ["50%-6+{{ 6.4 + 4 * (n - difficulty / 2) }}", 50%-1.6, 3.2, 3.2]
    fill: K
