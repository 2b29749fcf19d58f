suit: sun
secret: spy
each: {rank: [1, 2]}
items:
  - &dawn
    id: dawn
    count: 2
    title: {en: Dawn, ru: Заря}
    tags: [early, bright]
    text:
      en: "**Bold**, *italic*, :own: :flat: :heart: → ★ R&D <b 2 * 3"
      ru: "**Жирный**, *курсив*, :own: :flat: :heart: → ★ и в достопримечательностях — тоже"
  - {<<: *dawn, id: gone, count: 0}
