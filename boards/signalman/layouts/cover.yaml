layers:
  - {image: art/cover.svg, box: bleed, fit: cover, focus: bottom}
  - {image: art/airship.svg, box: [5%, 31%, 22%, 7%]}
  - {text: "{{ game.title | upper }}", box: [6%, 4%, 88%, 16%], font: display, size: {en: 88, ru: 120}, min_size: 40, leading: 0.9, color: red, align: center, valign: middle, hyphenate: false}
  - {use: strip, box: [16%, 20%, 46%, 10], rotate: -2, with: {points: 18, message: {en: All lines cut - stop, ru: Связи нет тчк}}}
  - {use: strip, box: [28%, 20%+12.5, 60%, 10], rotate: 1, with: {points: 18, message: {en: Get the wire through - stop, ru: Срочно тяните провод тчк}}}
  - {rect: [-3.2, 100%-21, 100%+6.4, 24.2], fill: soot}
  - {use: facts, box: [8%, 100%-20, 84%, 9.5]}
  - {text: "{{ game.title }} · {{ words.rules }}", box: [8%, 100%-10.8, 84%, 5], font: mono, bold: true, size: 10, color: ochre, align: center}
