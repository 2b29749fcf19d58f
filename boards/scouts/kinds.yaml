# The seven events. `closes` marks the bad ones, which stay on the cell. `sample` is the card that the rules picture.
- id: intel
  closes: false
  sample: orders
  title: {en: Intel, ru: Разведданные}
  effect:
    en: Keep it face up. At the end it scores the number in its corner.
    ru: Положите перед собой лицом вверх. В конце игры карточка принесёт столько очков, сколько указано в углу.
- id: map
  closes: false
  sample: map
  title: {en: Detailed map, ru: Карта местности}
  effect:
    en: Keep it face up in front of you. Next turn, don’t roll. Go to any free cell 1 to 6 steps away, turning as you like, but never diagonally. Discard the map and draw an event, whatever the cell shows.
    ru: Положите перед собой. В следующий ход вместо броска перейдите на любую свободную клетку в 1–6 шагах (с поворотами, но не по диагонали). Сбросьте карту и тяните событие, какие бы числа ни были на клетке.
- id: manoeuvre
  closes: false
  sample: cutters
  title: {en: Manoeuvre, ru: Манёвр}
  effect:
    en: "Keep it face up. You may discard it with a bad card that you have just drawn: that card does nothing, and doesn’t close the cell. If captured, you may also do so after three misses, then roll and move."
    ru: "Положите перед собой. Его можно сбросить вместе с только что вытянутой неудачей: она не сработает и не закроет клетку. Так же можно сбросить «Плен» после трёх промахов, а затем бросить кубик и ходить."
- id: nothing
  closes: true
  sample: crow
  title: {en: Nothing here, ru: Сведений нет}
  effect:
    en: It closes the cell, and does you no other harm.
    ru: Клетка закрывается, больше ничего не происходит.
- id: patrol
  closes: true
  sample: patrol
  title: {en: Patrol, ru: Патруль}
  effect:
    en: You lie low and miss your next turn. Lay your scout on its side as a reminder, and stand it up instead of taking that turn.
    ru: Вы затаились и пропускаете следующий ход. Чтобы не забыть, положите фишку набок, а вместо хода поднимите её.
- id: capture
  closes: true
  sample: capture
  title: {en: Capture, ru: Плен}
  effect:
    en: Stay on your cell, with the card in front of you. From your next turn, you have three rolls a turn to get your cell’s ringed number. When you do, lay the card on the cell, roll again and move as usual.
    ru: Стойте на месте, карточку положите перед собой. Со следующего хода бросайте кубик до трёх раз за ход. Когда выпадет число в кружке, положите карточку на клетку, бросьте снова и ходите как обычно.
- id: loss
  closes: true
  sample: loss
  title: {en: Lost intel, ru: Потеря данных}
  effect:
    en: Shuffle your intel face down. The player on your left slips one card, unseen, into the middle of the deck. Turn the rest face up.
    ru: Перемешайте свои разведданные рубашкой вверх. Сосед слева не глядя убирает одну карточку в середину колоды. Прочие откройте.
