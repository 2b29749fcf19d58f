# The boost cards, references and rulebooks take their words from here.
# A tile with `boost` gives the card of its kind; `tool` is the boost that opens an obstacle.
- type: lucky
  items:
    - id: binoculars
      kind: binoculars
      count: 7
      name: {en: Binoculars, ru: Бинокль}
      text: {en: "Turn up any two tiles.", ru: "Откройте любые две плитки."}
      flavour: {en: "Some officer will be missing these.", ru: "Какой-то офицер его обыскался."}
    - id: ration
      kind: ration
      count: 7
      name: {en: Ration, ru: Паёк}
      text: {en: "Take another step now.", ru: "Сразу сделайте ещё шаг."}
      flavour: {en: "A bite to eat puts a spring in your step.", ru: "Перекусили — и ноги сами несут."}
    - id: rope
      kind: rope
      count: 7
      boost: yes
      name: {en: Rope, ru: Верёвка}
      text: {en: "Use it once to climb a rock.", ru: "Поможет взобраться на скалу."}
      flavour: {en: "Left hanging on a branch.", ru: "Висела на суку без дела."}
    - id: axe
      kind: axe
      count: 7
      boost: yes
      name: {en: Axe, ru: Топор}
      text: {en: "Use it once to cut into a forest.", ru: "Поможет прорубиться в лес."}
      flavour: {en: "Good for one job, with luck.", ru: "На один раз его хватит."}
    - id: boots
      kind: boots
      count: 7
      boost: yes
      name: {en: Boots, ru: Сапоги}
      text: {en: "Use them once to wade into a swamp.", ru: "Помогут пройти по болоту."}
      flavour: {en: "Nearly your size, too.", ru: "И размер почти ваш."}
    - id: knife
      kind: knife
      count: 7
      boost: yes
      name: {en: Knife, ru: Нож}
      text: {en: "Use it once to mend a wire without missing a turn.", ru: "Порвался провод? Ход пропускать не придётся."}
      flavour: {en: "A blade for every repair.", ru: "Складной, на все случаи."}
    - id: mask
      kind: mask
      count: 7
      boost: yes
      name: {en: Gas mask, ru: Противогаз}
      text: {en: "Use it once to stand your ground in gas.", ru: "Спасёт от одной газовой атаки."}
      flavour: {en: "Ugly, and very welcome.", ru: "Страшный, зато как кстати!"}
- type: unlucky
  items:
    - id: mire
      kind: mire
      count: 19
      name: {en: Mud, ru: Грязь}
      text: {en: "Miss a turn.", ru: "Пропустите ход."}
      flavour: {en: "In up to the waist.", ru: "Увязли по самый пояс."}
    - id: wire
      kind: wire
      count: 12
      name: {en: Broken wire, ru: Обрыв провода}
      text: {en: "Go back a cell. Spend a knife; if you have none, miss a turn.", ru: "На клетку назад. Потратьте нож; нет ножа — пропустите ход."}
      flavour: {en: "The line has gone dead behind you.", ru: "В трубке тишина."}
    - id: daze
      kind: daze
      count: 12
      name: {en: Daze, ru: Дурман}
      text: {en: "Your next step veers right, by one side of the hex.", ru: "Следующий шаг — на одну грань правее."}
      flavour: {en: "A whiff of gas, and the road swims.", ru: "Глотнули газа — всё плывёт."}
    - id: gas
      kind: gas
      count: 6
      name: {en: Gas, ru: Газ}
      text: {en: "Spend a gas mask; if you have none, go back to your corner.", ru: "Потратьте противогаз; если его нет — вернитесь в свой угол."}
      flavour: {en: "A yellow cloud rolls your way.", ru: "На вас ползёт жёлтое облако."}
- type: obstacle
  items:
    - id: forest
      kind: forest
      count: 17
      tool: axe
      name: {en: Forest, ru: Лес}
      text: {en: "Needs an axe.", ru: "Нужен топор."}
      flavour: {en: "Not a gap between the trunks.", ru: "Чаща стоит стеной."}
    - id: rock
      kind: rock
      count: 16
      tool: rope
      name: {en: Rock, ru: Скала}
      text: {en: "Needs a rope.", ru: "Нужна верёвка."}
      flavour: {en: "Sheer, with nothing to hold.", ru: "Отвесная, не уцепиться."}
    - id: swamp
      kind: swamp
      count: 16
      tool: boots
      name: {en: Swamp, ru: Болото}
      text: {en: "Needs boots.", ru: "Нужны сапоги."}
      flavour: {en: "Black water and no path.", ru: "Чёрная вода и ни одной кочки."}
- type: mail
  items:
    - id: mail
      kind: mail
      count: 49
      name: {en: Mail, ru: Почта}
      text: {en: "Draw a letter and do as it says.", ru: "Возьмите письмо и выполните его."}
      flavour: {en: "It finds you even here.", ru: "Она найдёт вас и здесь."}
