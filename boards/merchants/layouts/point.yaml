# A place on a track. One that ends the game is red, with the number of players.
layers:
  - let: {ends: "{{ rows('goals', goal=points) }}"}
  - {ellipse: [0, 0, 10, 10], fill: "{{ 'red' if ends else 'soot' if points == 0 else 'mist' if points % 5 == 0 else 'white' }}", stroke: soot, stroke_width: 0.3}
  - {text: "{{ points }}", box: [0, 0.4, 10, "{{ 6.4 if ends else 9.2 }}"], style: name, size: 12, leading: 1, color: "{{ 'white' if ends or points == 0 else 'soot' }}"}
  - for: end in ends
    group:
      - {icon: captain, box: [2.4, 6, 2.7, 2.7], color: white}
      - {text: "{{ end.players }}", box: [5, 5.7, 2.4, 3.3], style: label, size: 8, leading: 1, color: white}
