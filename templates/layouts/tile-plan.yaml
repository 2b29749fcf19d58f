# For the assembly page: a tiled piece, with the number of the sheet on each part.
layers:
  - let: {unit: "{{ [part.width / 78, part.height / 50] | max }}"}
  - piece: "{{ part.key }}"
    item: "{{ part.item }}"
  - for: tile in part.tiles
    box: "{{ tile.box }}"
    group:
      - {rect: [0, 0, 100%, 100%], stroke: black, stroke_width: "{{ 0.35 * unit }}"}
      - box: ["50%-{{ 2.75 * unit }}", "50%-{{ 2.75 * unit }}", "{{ 5.5 * unit }}", "{{ 5.5 * unit }}"]
        group:
          - {ellipse: [0, 0, 100%, 100%], fill: white, stroke: black, stroke_width: "{{ 0.3 * unit }}"}
          - {text: "{{ tile.sheet }}", font: display, size: "{{ 10 * unit }}", min_size: 1, align: center, valign: middle}
