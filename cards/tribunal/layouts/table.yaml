# The table: the court in the middle, and the cases on either side. The rulebook passes `dealt`, and shows the court alone.
layers:
  - {if: dealt is defined, use: court, with: {is_dealt: true}}
  - if: dealt is not defined
    group:
      - background: mist
      - {text: "{{ game.title | upper }}", box: [350, 20, 700, 60], style: typed, size: 140, leading: 1}
      - {use: court, box: [350, 100, 700, 500], with: {is_dealt: false}}
      - text:
          en: Draw roles, putting back any number above the number of players. Choose a case, and shuffle its red cards with the button beneath them. The defendant picks up one of those and all 21 plot cards, and lays seven face down at each of the three places.
          ru: Разберите роли; если номер больше числа игроков, тяните снова. Выберите дело и стасуйте его красные карты кнопкой под ними. Подсудимый берёт в руку одну из них и 21 карту сюжета, а затем кладёт по семь закрытых карт на три места.
        box: [380, 620, 640, 140]
        style: typed
        size: 46
      - for: charge in rows('crimes')
        box: ["{{ 10 + loop.index0 // 10 * 1050 + loop.index0 % 2 * 168 }}", "{{ 6 + loop.index0 % 10 // 2 * 154 }}", 162, 152]
        group:
          - {rect: [0, 0, 100%, 100%], radius: 4, fill: sand, stroke: soot, stroke_width: 0.8}
          - {use: emblem, box: [3, 2, 20, 20], with: {of_case: "{{ charge.case }}"}}
          - {text: "{{ charge.case }}. {{ charge.title }}", box: [26, 0, 134, 17], font: display, size: 42, min_size: 34, color: soot, valign: middle}
          - {piece: plot, side: back, box: [7, 33, 63.5, 88.9]}
          - {piece: status, side: back, box: [87, 33, 63.5, 88.9]}
