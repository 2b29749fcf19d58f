layers:
  - background: cream
  - {text: "{{ game.title | upper }}", box: [8%, 4%, 84%, 9%], font: display, size: 46, min_size: 20, leading: 1, color: red, align: center, valign: middle}
  - box: [8%, 14%, 84%, 14%]
    text:
      en: "The shelling has cut every line. Shoulder your reel and race for the base over ground that you see one step at a time. The next tile may hide an axe, a swamp, a cloud of gas, or a letter from Granny that upsets everyone’s plans. Play each for yourself, or two against two."
      ru: "Обстрел перебил все линии. Берите катушку и бегите к базе, хотя видно лишь на шаг вперёд. Под следующей плиткой может оказаться топор, болото, облако газа или письмо от бабушки, которое спутает все планы. Играйте каждый за себя или двое на двое."
    font: sans
    size: 13
    min_size: 10
    color: soot
    align: center
    hyphenate: false
  - {piece: board, box: [8%, 30%, 43%, 44%]}
  - for: kind in ['binoculars', 'forest', 'gas', 'mail', 'ration', 'wire']
    piece: hexes
    item: "{{ kind }}"
    box: ["{{ 55 + 12.5 * (loop.index0 % 3) }}%", "{{ 30 + 12 * (loop.index0 // 3) }}%", 11.5%, 11.5%]
  - {piece: mail, item: again-2, box: [55%, 55%, 18%, 20%], rotate: -4}
  - {piece: boosts, item: mask, box: [73%, 55%, 18%, 20%], rotate: 4}
  - box: [8%, 78%, 84%, 11%]
    text:
      en: "In the box: a board, {{ count_of('hexes') }} tiles, the base, {{ count_of('mail') }} letters, {{ count_of('boosts') }} boost cards, {{ count_of('pawns') }} pawns, {{ count_of('markers') }} wire markers, {{ count_of('delays') }} delay tokens, {{ count_of('references') }} reference cards and the rules. An opaque bag will be handy."
      ru: "В коробке: поле, {{ count_of('hexes') }} плиток, база, {{ count_of('mail') }} письма, {{ count_of('boosts') }} карт предметов, {{ count_of('pawns') }} фишки, {{ count_of('markers') }} меток провода, {{ count_of('delays') }} жетонов задержки, {{ count_of('references') }} памятки и правила. Пригодится непрозрачный мешочек."
    font: sans
    size: 11
    color: soot
    align: center
    valign: middle
    hyphenate: false
  - {rect: [-3.2, 100%-15, 100%+6.4, 18.2], fill: soot}
  - {use: facts, box: [8%, 100%-14.5, 84%, 11]}
