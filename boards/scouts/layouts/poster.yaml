# The lid, and the rulebook's cover.
layers:
  - {image: art/night-patrol.svg, box: bleed, fit: cover}
  - {text: "{{ game.title | upper }}", box: [6%, 6%, 88%, 13%], style: name, size: {en: 104, ru: 66}, min_size: 50, tracking: 0.03}
  - text: {en: ONE NIGHT IN NO MAN’S LAND, ru: ОДНА НОЧЬ НА НИЧЕЙНОЙ ЗЕМЛЕ}
    box: [8%, 19%, 84%, 4%]
    style: label
    size: 21
    tracking: 0.18
    color: ochre
  - {use: facts, box: [8%, 91.4%, 84%, 3.6%]}
