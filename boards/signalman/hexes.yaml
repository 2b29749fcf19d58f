# The boost cards, references and rulebooks take their words from here.
# A tile with `boost` gives the card of its kind; `tool` is the boost that opens an obstacle.
- type: lucky
  items:
    - id: binoculars
      kind: binoculars
      count: 7
      name: {en: Binoculars, ru: Бинокль}
      text: {en: "Turn up any two tiles.", ru: "Откройте две любые плитки."}
    - id: ration
      kind: ration
      count: 7
      name: {en: Ration, ru: Паёк}
      text: {en: "Take a second step now.", ru: "Сразу сделайте второй шаг."}
    - id: rope
      kind: rope
      count: 7
      boost: yes
      name: {en: Rope, ru: Верёвка}
      text: {en: "Spend it to enter a rock.", ru: "Потратьте, чтобы взойти на скалу."}
    - id: axe
      kind: axe
      count: 7
      boost: yes
      name: {en: Axe, ru: Топор}
      text: {en: "Spend it to enter a forest.", ru: "Потратьте, чтобы войти в лес."}
    - id: boots
      kind: boots
      count: 7
      boost: yes
      name: {en: Boots, ru: Сапоги}
      text: {en: "Spend them to enter a swamp.", ru: "Потратьте, чтобы войти в болото."}
    - id: knife
      kind: knife
      count: 7
      boost: yes
      name: {en: Knife, ru: Нож}
      text: {en: "Spend it to miss no turn for a broken wire.", ru: "Потратьте, чтобы не пропускать ход при обрыве."}
    - id: mask
      kind: mask
      count: 7
      boost: yes
      name: {en: Gas mask, ru: Противогаз}
      text: {en: "Spend it to stay put in gas.", ru: "Потратьте, чтобы не отступать от газа."}
- type: unlucky
  items:
    - id: mire
      kind: mire
      count: 19
      name: {en: Mire, ru: Трясина}
      text: {en: "Miss a turn.", ru: "Пропустите ход."}
    - id: wire
      kind: wire
      count: 12
      name: {en: Broken wire, ru: Обрыв}
      text: {en: "Step back and miss a turn. A knife saves the turn.", ru: "Шаг назад и пропуск хода. Нож спасает от пропуска."}
    - id: daze
      kind: daze
      count: 12
      name: {en: Daze, ru: Дурман}
      text: {en: "Your next step bears right.", ru: "Следующий шаг — вправо."}
    - id: gas
      kind: gas
      count: 6
      name: {en: Gas, ru: Газ}
      text: {en: "Go back to your corner, or spend a gas mask.", ru: "Вернитесь в свой угол или потратьте противогаз."}
- type: obstacle
  items:
    - id: forest
      kind: forest
      count: 17
      tool: axe
      name: {en: Forest, ru: Лес}
      text: {en: "Needs an axe.", ru: "Нужен топор."}
    - id: rock
      kind: rock
      count: 16
      tool: rope
      name: {en: Rock, ru: Скала}
      text: {en: "Needs a rope.", ru: "Нужна верёвка."}
    - id: swamp
      kind: swamp
      count: 16
      tool: boots
      name: {en: Swamp, ru: Болото}
      text: {en: "Needs boots.", ru: "Нужны сапоги."}
- type: mail
  items:
    - id: mail
      kind: mail
      count: 49
      name: {en: Mail, ru: Почта}
      text: {en: "Draw a letter and do as it says.", ru: "Возьмите письмо и выполните его."}
