layers:
  - {rect: bleed, fill: night}
  - {text: "{{ game.title }}", box: [8%, 4%, 84%, 9%], font: serif, bold: true, size: 44, min_size: 20, color: sand, align: center, valign: middle}
  - text:
      en: The gas has cleared, and taken the password with it. Race three other soldiers back to headquarters. Forage, solve riddles, trade letters, and be sure of all six words before you face the sentry. He asks only once.
      ru: Газ рассеялся, а с ним и пароль. Обгоните трёх товарищей по дороге в штаб. Ищите вещи, отгадывайте загадки, меняйтесь буквами и вспомните все шесть слов. Часовой дважды не спрашивает.
    box: [9%, 14%, 82%, 13%]
    font: serif
    size: 14
    min_size: 9
    color: white
    align: center
  - for: zone in rows('zones')[1:3]
    box: ["{{ 8 + 42 * loop.index0 }}%", 29%, 42%, "{{ piece.width * 0.42 * 728 / 792 }}"]
    group:
      - {image: "art/zones/{{ zone.id }}.svg", box: [0, 0, 100%, 27.5%]}
      - {image: "art/ground/{{ zone.id }}.svg", box: [0, 27.4%, 100%, 72.6%]}
  - for: kind, id in [['pawns', 1], ['items', 'kettle-no'], ['letters', rows('letters')[0].id], ['riddles', 7], ['skips', 'skip'], ['pawns', 3]]
    piece: "{{ kind }}"
    item: "{{ id }}"
    box: ["{{ 8.5 + 14 * loop.index0 }}%", 64%, 13%, 14%]
  - text:
      en: A board 1.25 m long, {{ count_of('items') + count_of('letters') + count_of('skips') + count_of('riddles') }} cards, 4 pawns, 5 codebooks, 40 slips, a die, a round marker, the rules, and a host’s booklet with 104 passwords and 144 riddles.
      ru: Поле длиной 1,25 м, {{ (count_of('items') + count_of('letters') + count_of('skips') + count_of('riddles')) | plural('карточка', 'карточки', 'карточек') }}, 4 фишки, 5 шифровальных листов, 40 записок, кубик, жетон раунда, правила и книжка ведущего со 104 паролями и 144 загадками.
    box: [9%, 80%, 82%, 9%]
    font: mono
    size: 10.5
    min_size: 8
    color: sand
    align: center
  - {use: facts, box: [6%, 90%, 88%, 5%], with: {size: 12}}
