- id: judge
  number: 1
  disc: red
  party: bench
  name: {en: Judge, ru: Судья}
  duty:
    en: Read out the charge. Ask the first three questions. Hear both speeches and give the verdict.
    ru: Огласите обвинение. Первым задайте три вопроса. Выслушайте речи и вынесите приговор.
  loses: {en: the verdict is wrong, ru: приговор ошибочен}
- id: prosecutor
  number: 2
  disc: ochre
  party: prosecution
  name: {en: Prosecutor, ru: Обвинитель}
  duty:
    en: Ask three questions after the judge. Add two cards, and tell the court how the crime was committed.
    ru: Вторым задайте три вопроса. Добавьте две карты и расскажите, как было совершено преступление.
  loses: {en: the defendant is acquitted, ru: подсудимого оправдали}
- id: defender
  number: 3
  disc: green
  party: defence
  name: {en: Defence counsel, ru: Защитник}
  duty:
    en: Ask the last three questions. Add two cards, and have the last word for your client.
    ru: Третьим задайте три вопроса. Добавьте две карты и произнесите речь в защиту.
  loses: {en: the defendant is convicted, ru: подсудимого осудили}
- id: defendant
  number: 4
  disc: soot
  party: defence
  name: {en: Defendant, ru: Подсудимый}
  duty:
    en: Draw your status in secret. Deal the plot cards as you see fit. Answer every question. You may lie.
    ru: Тайно вытяните статус. Раздайте карты сюжета по своему выбору. Отвечайте на вопросы. Лгать можно.
  loses: {en: you are convicted, ru: вас осудили}
- party: bench
  name: {en: Assistant, ru: Помощник}
  loses: {en: the verdict is wrong, ru: приговор ошибочен}
  items:
    - id: clerk
      number: 5
      disc: mist
      duty:
        en: Sit with the judge and read the judge’s cards. Remember the answers, and advise on the verdict.
        ru: Сядьте рядом с судьёй и читайте его карты. Запоминайте ответы и советуйте, как решить дело.
    - id: scholar
      number: 6
      disc: sand
      duty:
        en: Sit with the judge and read the judge’s cards. Look for contradictions, and advise on the verdict.
        ru: Сядьте рядом с судьёй и читайте его карты. Ищите противоречия и советуйте, как решить дело.
