# The ports in a row along one shore, each with its die face.
layers:
  - for: port in range(1, 7)
    box: ["{{ 28.6 * loop.index0 }}", 2, 28, 26]
    group:
      - {image: "art/ports/{{ port }}.svg", box: [0.5, 0, 27, 19]}
      - {icon: "die-{{ port }}", box: [2, 20, 4.5, 4.5], color: red}
      - {text: "{{ row('board', port=port).name }}", box: [7.5, 20, 20, 4.5], style: label, size: 10.5, align: left}
