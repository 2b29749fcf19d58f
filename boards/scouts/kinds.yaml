# The seven events. `closes` marks the bad ones, which stay on the cell. `sample` is the card that the rules picture.
- id: intel
  closes: false
  sample: orders
  title: {en: Intel, ru: Разведданные}
  effect:
    en: Keep it face up. At the end it scores the number in its corner.
    ru: Положите перед собой лицом вверх. В конце она принесёт столько очков, сколько указано в углу.
- id: map
  closes: false
  sample: map
  title: {en: Detailed map, ru: Карта местности}
  effect:
    en: Keep it until your next turn, then discard it instead of rolling. Move any 1–6 cells in a straight line, and draw an event even if the cell lacks that number.
    ru: На следующем ходу сбросьте её вместо броска. Пройдите по прямой от 1 до 6 клеток и тяните событие, не глядя на числа.
- id: manoeuvre
  closes: false
  sample: cutters
  title: {en: Manoeuvre, ru: Манёвр}
  effect:
    en: Keep it. Just after drawing a bad card, you may discard both. Nothing happens, and the cell stays open.
    ru: Оставьте себе. Вытянув неудачу, можете сразу сбросить обе карточки. Неудача не действует, клетка остаётся открытой.
- id: nothing
  closes: true
  sample: crow
  title: {en: Nothing here, ru: Сведений нет}
  effect:
    en: It closes the cell, and does you no other harm.
    ru: Клетка закрывается, другого вреда нет.
- id: patrol
  closes: true
  sample: patrol
  title: {en: Patrol, ru: Патруль}
  effect:
    en: Lay your scout on its side. Your whole next turn is to stand it up again.
    ru: Положите фишку набок. Следующий ход уйдёт на то, чтобы её поднять.
- id: capture
  closes: true
  sample: capture
  title: {en: Capture, ru: Плен}
  effect:
    en: Hold the card. On each of your next turns, roll up to three times for the cell’s ringed number. When it comes up, lay the card on the cell, roll again and move as usual.
    ru: Держите карточку у себя. Со следующего хода бросайте кубик до трёх раз за ход. Выпало число в кружке на вашей клетке — положите на неё карточку, бросьте снова и ходите как обычно.
- id: loss
  closes: true
  sample: loss
  title: {en: Lost intel, ru: Потеря данных}
  effect:
    en: Shuffle your intel face down, if you have any. The player on your left slips one card, unseen, into the middle of the deck.
    ru: Если у вас есть разведданные, перемешайте их рубашкой вверх. Сосед слева не глядя убирает одну карточку в середину колоды.
