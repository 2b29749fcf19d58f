layers:
  - background: sand
  - {text: "{{ game.title }}", box: [6%, 5%, 88%, 9%], style: lettering, size: 28, color: red}
  - text:
      en: Send your rivals trouble, and meet theirs with the right animal. Run out of cards, or gather the dolphin, the dog, the pigeon and the cat. But be quick, for one howl of the wolf sends every hand back to the deck!
      ru: Подбрасывайте соперникам неприятности, а сами зовите на выручку нужного зверя. Избавьтесь от карт или соберите дельфина, собаку, голубя и кошку. Только не мешкайте — завоет волк, и карты сдадут заново!
    box: [8%, 15%, 84%, 23%]
    style: lettering
    bold: false
    size: 11.5
    leading: 1.25
  - for: card in ['dispatch', 'dog', 'wolf']
    piece: deck
    item: "{{ card }}"
    box: ["{{ 6.5 + 29.5 * loop.index0 }}%", "{{ 41 if card == 'dog' else 42 }}%", 28%, 28%]
    rotate: "{{ 4 * loop.index0 - 4 }}"
  - text:
      en: "{{ claims.deck.count }} cards and a picture book of rules\n2 or 4 players · {{ game.minutes | replace('-', '–') }} minutes"
      ru: "{{ claims.deck.count }} карты и книжка правил с картинками\n2 или 4 игрока · {{ game.minutes | replace('-', '–') }} минут"
    box: [6%, 73%, 88%, 10%]
    style: lettering
    size: 11
    leading: 1.3
  - {use: parade, box: [12%, 85%, 76%, 9%]}
