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
    ru: Вас ведёт крейсер. Уходя с этой клетки, прибавьте к броску 2.
- id: delay
  kind: delay
  count: 8
  title: {en: Delay, ru: Задержка}
  text: {en: Next roll −2, ru: −2 к броску}
  rule:
    en: A storm. Take 2 from this ship’s roll when it sails from here. It can always sail 1 cell.
    ru: Шторм. Уходя с этой клетки, вычтите из броска 2. На одну клетку можно пройти всегда.
- id: lost
  kind: lost
  count: 4
  title: {en: Lost cargo, ru: Груз за борт}
  text: {en: Reload in a port, ru: Загрузитесь в порту}
  rule:
    en: You dump the cargo to outrun a patrol. Turn this ship’s deal face down, if it has one. The flag stays. Stop in any open port but the destination to turn the deal up again.
    ru: Спасаясь от патруля, вы опустошили трюм. Если у корабля есть сделка, положите её рубашкой вверх; флажок остаётся. Чтобы вернуть груз, остановитесь в любом открытом порту, кроме порта назначения.
- id: rescue
  kind: rescue
  count: 4
  title: {en: Rescue, ru: Спасение}
  text: {en: +1 with any firm, ru: +1 у любой фирмы}
  rule:
    en: You pick up shipwrecked sailors. Gain 1 reputation at once with a firm of your choice.
    ru: Вы подобрали моряков с затонувшего судна. Сразу получите 1 очко репутации у любой фирмы.
