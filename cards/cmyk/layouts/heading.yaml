# The black top of a reference card.
layers:
  - {rect: [-3.2, -3.2, 100%+6.4, 12.7], fill: K}
  - {text: "{{ heading }}", box: [4, 4, 100%-8, 4.8], font: mono, bold: true, size: 11, min_size: 9, leading: 1, color: white}
  - {image: art/streaks.svg, box: [-3.2, 9.5, 100%+6.4, 1.6], fit: stretch, recolor: {M: C}}
