# A chapter's picture, 172 x 74 mm: a `scene` from art/book with its animals, above two lines of `verse`.
layers:
  - let:
      casts:
        meadow: [[pigeon, 28, 22, 32], [dog, 58, 2, 54], [cat, 101, 22, 33]]
        night: [[wolf, 56, 2, 57]]
        fete: [[dolphin, 6, 13, 40], [dog, 42, 10, 46], [cat, 88, 13, 44], [pigeon, 124, 19, 37]]
  - {image: "art/book/{{ scene }}.svg", box: [0, 0, 172, 58]}
  - {for: "animal, x, y, side in casts[scene]", image: "art/book/{{ animal }}.svg", box: ["{{ x }}", "{{ y }}", "{{ side }}", "{{ side }}"]}
  - {text: "{{ verse[0] }}\n{{ verse[1] }}", box: [0, 59, 100%, 15], font: serif, italic: true, size: 15, leading: 1.2, color: green, align: center, valign: middle}
