# A seed packet, for the cover and the lid. `k` scales its type, and `label` goes on the flap.
layers:
  - let: {k: "{{ piece.height / 297 }}", w: "{{ piece.width }}"}
  - background: sand
  - {rect: [-3.2, -3.2, 100%+6.4, 7%+3.2], fill: green}
  - for: n in range(16)
    ellipse: ["{{ w * (n - 0.5) / 15 }}", "{{ 15 * k }}", "{{ w / 15 }}", "{{ 11 * k }}"]
    fill: green
  - {text: "{{ label | upper }}", box: [8%, 2.4%, 84%, 4.4%], style: label, size: "{{ 19 * k }}", tracking: 0.14, color: sand}
  - text: {en: FRONT-LINE, ru: ПРИФРОНТОВЫЕ}
    box: [20%, 10%, 60%, 5.5%]
    style: name
    size: "{{ (38 if game.language == 'en' else 32) * k }}"
    tracking: 0.1
    color: green
  - {text: {en: FARMERS, ru: ФЕРМЕРЫ}, box: [5%, 14.3%, 90%, 13%], style: name, size: "{{ 92 * k }}", min_size: 50, color: red}
  - {image: art/wheat.svg, box: [8%, 9.6%, 10%, 6.4%], rotate: -15}
  - {image: art/wheat.svg, box: [82%, 9.6%, 10%, 6.4%], rotate: 15}
  - box: ["{{ w / 2 - 90 * k }}", 28%, "{{ 180 * k }}", "{{ 168 * k }}"]
    group:
      - {image: art/cover.svg}
      - {rect: [0, 0, 100%, 100%], stroke: soot, stroke_width: "{{ 1.4 * k }}"}
      - {rect: [-2.4, -2.4, 100%+4.8, 100%+4.8], stroke: red, stroke_width: 0.6, radius: 2}
  - text:
      en: "“{{ game.title }}”, a hardy 1915 variety. Sow between the shells."
      ru: "«{{ game.title }}», стойкий сорт 1915 года. Сеять между снарядами."
    box: [6%, 86.2%, 88%, 4.6%]
    style: name
    italic: true
    size: "{{ 16 * k }}"
  - {rect: [-3.2, 92%, 100%+6.4, 8%+3.2], fill: red}
  - {use: facts, box: [8%, 93%, 84%, 4.4%]}
