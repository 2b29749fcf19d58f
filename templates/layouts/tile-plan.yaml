# For the assembly page: a tiled piece, with the number of the sheet on each part.
layers:
  - let: {unit: "{{ [part.width / 150, part.height / 60] | max }}"}
  - piece: "{{ part.key }}"
    item: "{{ part.item }}"
  - for: tile in part.tiles
    box: "{{ tile.box }}"
    group:
      - {rect: [0, 0, 100%, 100%], stroke: black, stroke_width: "{{ 0.5 * unit }}"}
      - box: ["50%-{{ 3.5 * unit }}", "50%-{{ 3.5 * unit }}", "{{ 7 * unit }}", "{{ 7 * unit }}"]
        group:
          - {ellipse: [0, 0, 100%, 100%], fill: white, stroke: black, stroke_width: "{{ 0.3 * unit }}"}
          - {text: "{{ tile.sheet }}", font: display, size: "{{ 12 * unit }}", min_size: 1, align: center, valign: middle}
