# Each effect (`text`) comes in two different letters.
- icon: arrow-left
  text:
    en: The previous player takes an extra turn now.
    ru: Предыдущий игрок сразу делает ещё один ход.
  items:
    - id: again-1
      letter:
        en: "Your last parcel went to the man behind you. He says it was delicious."
        ru: "Вашу посылку вручили соседу. Говорит, было очень вкусно."
      sender: {en: The postman, ru: Почтальон}
    - id: again-2
      letter:
        en: "Be polite, my boy, and always let others go first."
        ru: "Будь вежлив, внучек, и всегда пропускай других вперёд."
      sender: {en: Granny, ru: Бабушка}
- icon: square
  text:
    en: Green draws one of your boosts unseen. If you are green, the next player draws.
    ru: Зелёный вслепую тянет у вас предмет. Если зелёный — вы, тянет следующий игрок.
  items:
    - id: share-1
      letter:
        en: "That lad in the green coat looks so thin. Do share with him."
        ru: "Тот паренёк в зелёной шинели такой худой. Поделись с ним."
      sender: {en: Mother, ru: Мама}
    - id: share-2
      letter:
        en: "A count of stores shows that you have one item too many."
        ru: "По описи у вас числится один лишний предмет."
      sender: {en: Quartermaster, ru: Каптенармус}
- icon: hand
  text:
    en: Draw one boost unseen from a rival of your choice.
    ru: Вытяните вслепую один предмет у любого соперника.
  items:
    - id: borrow-1
      letter:
        en: "Your neighbour has owed me since Easter. Take it in kind."
        ru: "Твой сосед должен мне с самой Пасхи. Возьми вещами."
      sender: {en: Uncle, ru: Дядя}
    - id: borrow-2
      letter:
        en: "The bearer may borrow whatever the line requires."
        ru: "Подателю сего выдать всё, что нужно для связи."
      sender: {en: The colonel, ru: Полковник}
- icon: rotate
  text:
    en: All who have boosts pass one to the next player, at the same time.
    ru: Все разом передают по предмету следующему игроку.
  items:
    - id: pass-1
      letter:
        en: "Rain washed the labels off. We delivered by guesswork."
        ru: "Дождь смыл адреса. Посылки разносили наугад."
      sender: {en: The postman, ru: Почтальон}
    - id: pass-2
      letter:
        en: "The kitbags got mixed up at the bathhouse again."
        ru: "В бане опять перепутали все вещмешки."
      sender: {en: The sergeant, ru: Фельдфебель}
- icon: cards
  text:
    en: Take any boost from the supply. Then a rival of your choice does too.
    ru: Возьмите из запаса любой предмет. Выбранный вами соперник делает то же.
  items:
    - id: parcel-1
      letter:
        en: "I packed two. One is for whoever gets no letters."
        ru: "Кладу две штуки. Одну отдай тому, кому не пишут."
      sender: {en: Your sister, ru: Сестра}
    - id: parcel-2
      letter:
        en: "Our class saved up for a gift to two brave soldiers."
        ru: "Мы всем классом собрали подарок двум храбрецам."
      sender: {en: Form three, ru: Третий класс}
- icon: hourglass
  text:
    en: A rival of your choice misses a turn.
    ru: Соперник по вашему выбору пропускает ход.
  items:
    - id: halt-1
      letter:
        en: "Give your friend the enclosed. It is only eleven pages."
        ru: "Передай другу моё письмо. Там всего одиннадцать страниц."
      sender: {en: Your cousin, ru: Кузина}
    - id: halt-2
      letter:
        en: "Send one man to me to have his tooth pulled."
        ru: "Пришлите ко мне одного бойца: будем рвать зуб."
      sender: {en: The doctor, ru: Доктор}
- icon: arrow-down
  text:
    en: Shift a rival’s pawn to a passable tile next to it.
    ru: Сдвиньте фишку соперника на соседнюю с ней проходимую плитку.
  items:
    - id: detour-1
      letter:
        en: "Tell the others that we printed their map upside down."
        ru: "Передайте остальным: их карта напечатана вверх ногами."
      sender: {en: Map office, ru: Топограф}
    - id: detour-2
      letter:
        en: "The kitchen has moved. Whoever wants soup, follow the smell."
        ru: "Кухня переехала. Кто хочет щей, идите на запах."
      sender: {en: The cook, ru: Повар}
- icon: moved-tile
  text:
    en: Move a face-up tile with no pawn or marker on it to any unexplored cell.
    ru: Перенесите открытую плитку без фишек и меток на неразведанную клетку.
  items:
    - id: swap-1
      letter:
        en: "After last night’s barrage, nothing is where you left it."
        ru: "После ночной пальбы всё стоит не на своих местах."
      sender: {en: The gunners, ru: Батарея}
    - id: swap-2
      letter:
        en: "For “left” in our last report, please read “right”."
        ru: "В прошлой сводке вместо «слева» читать «справа»."
      sender: {en: Headquarters, ru: Штаб}
- icon: eye
  text:
    en: Starting with you, each player turns up any one tile.
    ru: Каждый, начиная с вас, открывает любую плитку.
  items:
    - id: scout-1
      letter:
        en: "Lovely view from up here. Photographs for everyone!"
        ru: "Вид сверху чудесный. Шлю снимки на всех!"
      sender: {en: The airman, ru: Лётчик}
    - id: scout-2
      letter:
        en: "I grazed cows on those fields. Show the lads my sketch."
        ru: "Я на тех полях коров пас. Покажи ребятам мой чертёж."
      sender: {en: Grandad, ru: Дед}
- icon: players
  text:
    en: Take an extra step. Then another player of your choice takes one.
    ru: Сделайте ещё шаг. Затем шаг делает другой игрок по вашему выбору.
  items:
    - id: together-1
      letter:
        en: "It’s a girl! Run and tell somebody!"
        ru: "У нас дочка! Беги скорее, расскажи кому-нибудь!"
      sender: {en: Your wife, ru: Жена}
    - id: together-2
      letter:
        en: "My cart is going your way. There is room for two."
        ru: "Моя телега идёт в вашу сторону. Двоих подвезу."
      sender: {en: The carter, ru: Обозный}
- icon: minus
  text:
    en: Whoever holds the most boosts returns one. If tied, each of them does.
    ru: У кого больше всех предметов, тот возвращает один. При равенстве — каждый из них.
  items:
    - id: inspection-1
      letter:
        en: "The general comes at noon. He hates a bulging pack."
        ru: "В полдень смотр. Генерал не терпит набитых ранцев."
      sender: {en: The adjutant, ru: Адъютант}
    - id: inspection-2
      letter:
        en: "I have eaten the strap of the fattest bag. Sorry."
        ru: "Сжевала лямку у самого толстого мешка. Простите."
      sender: {en: The goat, ru: Коза}
- icon: plus
  text:
    en: Whoever holds the fewest boosts takes any one. If tied, each of them does.
    ru: У кого меньше всех предметов, тот берёт любой. При равенстве — каждый из них.
  items:
    - id: relief-1
      letter:
        en: "Our concert raised enough to help the neediest."
        ru: "Сбор от концерта шлём самым нуждающимся."
      sender: {en: Ladies’ guild, ru: Дамский кружок}
    - id: relief-2
      letter:
        en: "I sold the old plough. Give this to whoever has least."
        ru: "Продал старый плуг. Отдай гостинец тому, кому нужнее."
      sender: {en: Father, ru: Отец}
