layers:
  - background: white
  - {use: page, box: [0, 4, 100%, 20]}
  - {text: "{{ game.title | upper }}", box: [6%, 8.5%, 88%, 7%], style: name, size: 36, min_size: 20, color: red}
  - box: [9%, 16%, 82%, 13%]
    text:
      en: "There is a war on, and four trading firms need captains. Take a cargo, catch a convoy, dodge the storms, and spend your good name on a bigger fleet. Whatever you meet at sea stays on the chart for the next ship. Become one firm’s favourite, and you win."
      ru: "Идёт война, и четырём торговым фирмам нужны капитаны. Берите груз, держитесь конвоев, обходите штормы и меняйте доброе имя на новые корабли. Всё, что вы встретили в море, остаётся на карте для других. Станьте любимцем одной из фирм — и победа ваша."
    style: name
    bold: false
    size: 13
    hyphenate: false
  - {piece: board, box: [8%, 31%, 55%, 43%]}
  - {for: "deal in ['coal', 'apples', 'drums', 'honey']", piece: deals, item: "{{ deal }}", box: ["{{ 65.5 + 14.5 * (loop.index0 % 2) }}%", "{{ 31 + 16.5 * (loop.index0 // 2) }}%", 14%, 16%]}
  - {for: "ship in ['red-1', 'ochre-2']", piece: ships, item: "{{ ship }}", box: ["{{ 66 + 14.5 * loop.index0 }}%", 64.5%, 13%, 9.5%]}
  - box: [9%, 77%, 82%, 12%]
    text:
      en: "In the box: a sea chart, {{ count_of('deals') }} deals, {{ count_of('rescues') }} survivor cards, {{ count_of('events') }} events, {{ count_of('ships') }} ships and their flags, {{ count_of('mats') }} ledgers, {{ count_of('markers') }} markers, {{ count_of('quays') }} quays, {{ count_of('covers') }} port covers and the rules. You will need a six-sided die."
      ru: "В коробке: морская карта, {{ count_of('deals') }} сделок, {{ count_of('rescues') }} карты спасённых, {{ count_of('events') }} событий, {{ count_of('ships') }} кораблей с флажками, {{ count_of('mats') }} конторские книги, {{ count_of('markers') }} маркеров, {{ count_of('quays') }} причалов, {{ count_of('covers') }} накладки на порты и правила. Понадобится обычный кубик."
    style: name
    bold: false
    size: 11
    hyphenate: false
  - {rect: [-3.2, 100%-20, 100%+6.4, 23.2], fill: green}
  - {use: facts, box: [8%, 100%-16, 84%, 10]}
