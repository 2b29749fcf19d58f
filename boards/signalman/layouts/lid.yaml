layers:
  - {image: art/cover.svg, box: bleed, fit: cover, focus: [50%, 84%]}
  - {text: "{{ game.title | upper }}", box: [6%, 4%, 88%, 15%], font: display, size: {en: 84, ru: 96}, min_size: 40, leading: 0.9, color: red, align: center, valign: middle, hyphenate: false}
  - {use: strip, box: [22%, 19.5%, 56%, 8], rotate: -1.5, with: {points: 13, message: {en: Get the wire through - stop, ru: Срочно тяните провод тчк}}}
  - {rect: [-3.2, 100%-15, 100%+6.4, 18.2], fill: soot}
  - {use: facts, box: [8%, 100%-14.5, 84%, 11]}
