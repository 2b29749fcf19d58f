layers:
  - {rect: [0, 0, 100%, 100%], stroke: ochre, stroke_width: 0.4, radius: 2}
  - {image: "art/{{ effect.id }}.svg", box: [1, 1.5, 17, 17]}
  - {icon: "die-{{ effect.die }}", box: [18.7, 1.3, 6, 6], color: soot}
  - {text: "{{ effect.title }}", box: [19, 7.4, 18.3, 5], font: narrow, bold: true, size: 11, min_size: 10, color: green}
  - {text: "{{ effect.text }}", box: [19, 12, 18, 7.6], font: narrow, size: 9, leading: 1, hyphenate: false, color: soot}
