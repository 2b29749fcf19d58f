# The game's title in a frame, inside a plain border that forgives drift.
layers:
  - {rect: [5, 5, 100%-10, 100%-10], radius: 2, fill: "#211d1b"}
  - {rect: [6.5, 6.5, 100%-13, 100%-13], radius: 1, stroke: white, stroke_width: 0.4}
  - text: "{{ game.title }}"
    box: [8.5, 8.5, 100%-17, 100%-17]
    font: serif
    bold: true
    size: "{{ [piece.width / 3, 7] | max }}"
    min_size: 6
    color: white
    align: center
    valign: middle
