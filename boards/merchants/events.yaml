# `text` is printed on the tile, and `rule` in the rulebook.
- id: calm
  kind: calm
  count: 16
  title: {en: Calm, ru: Штиль}
  text: {en: No effect, ru: Всё спокойно}
  rule: {en: Nothing happens., ru: Ничего не происходит.}
- id: convoy
  kind: convoy
  count: 8
  title: {en: Convoy, ru: Конвой}
  text: {en: Next roll +2, ru: +2 к броску}
  rule:
    en: A warship leads the way. Add 2 to this ship’s roll when it sails from here.
    ru: Вас ведёт крейсер. Уходя с этой клетки, прибавьте 2 к броску.
- id: delay
  kind: delay
  count: 8
  title: {en: Delay, ru: Задержка}
  text: {en: Next roll −2, ru: −2 к броску}
  rule:
    en: A storm blows up. Subtract 2 from this ship’s roll when it sails from here, but never go below 1.
    ru: Поднялся шторм. Уходя с этой клетки, вычтите из броска 2. На одну клетку можно пройти всегда.
- id: lost
  kind: lost
  count: 4
  title: {en: Lost cargo, ru: Груз за борт}
  text: {en: Reload in a port, ru: Загрузитесь в порту}
  rule:
    en: You dump the cargo to outrun a patrol. If this ship has a face-up deal, turn it face down until you reload in a port.
    ru: Спасаясь от патруля, вы опустошили трюм. Положите сделку этого корабля рубашкой вверх, пока не загрузитесь в порту.
- id: rescue
  kind: rescue
  count: 4
  title: {en: Rescue, ru: Спасение}
  text: {en: Pick up survivors, ru: Возьмите спасённых}
  rule:
    en: You sight a lifeboat. Draw a survivor card for this ship, unless it has one already or none is left.
    ru: Прямо по курсу шлюпка! Возьмите карту спасённых, если стопка не пуста и на борту ещё нет спасённых.
