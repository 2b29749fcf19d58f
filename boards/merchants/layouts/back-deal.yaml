# The firm's logo both ways up.
layers:
  - {rect: [4, 4, 100%-8, 100%-8], radius: 2, fill: sand, stroke: green, stroke_width: 0.8}
  - for: turn in [0, 180]
    rotate: "{{ turn }}"
    box: [0, 0, 100%, 100%]
    group:
      - {image: "art/firms/{{ firm }}.svg", box: [50%-10, 6, 20, 20]}
      - {text: "{{ row('firms', id=firm).name | upper }}", box: [5, 26.6, 100%-10, 4.4], font: display, size: 10, min_size: 9, color: soot, align: center}
  - {rect: [8, 50%-0.2, 100%-16, 0.4], fill: green}
