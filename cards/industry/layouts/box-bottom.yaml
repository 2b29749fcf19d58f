layers:
  - background: sand
  - {rect: [-3.2, -3.2, 100%+6.4, 12%+3.2], fill: red}
  - {text: {en: YOU ORDERED A TANK., ru: ВЫ ЗАКАЗЫВАЛИ ТАНК.}, box: [7%, 3%, 86%, 8%], font: serif, bold: true, size: 30, min_size: 16, color: sand, align: center, valign: middle}
  - text:
      en: They sent the stern of a cruiser. It is 1916, and five factories share one hopeless supplier. Draw parts blind from the bag, sell the wrong ones for scrap, hire more hands and dread the defects. The first to fit all eight parts wins.
      ru: А привезли корму крейсера. Идёт 1916 год, и у пяти заводов один бестолковый поставщик. Тяните детали из мешка, сдавайте лишнее в лом, нанимайте людей и берегитесь брака. Побеждает тот, кто первым соберёт все восемь деталей.
    box: [7%, 14%, 86%, 14%]
    font: serif
    size: 13
    min_size: 9
    color: soot
    valign: middle
  - {piece: factories, item: factory-cruiser, box: [7%, 30%, 64%, 38%], rotate: -2}
  - {for: "n in [2, 3, 7]", piece: parts, item: "part-cruiser-{{ n }}", box: ["{{ 75 + loop.index0 % 2 * 4 }}%", "{{ 30 + loop.index0 * 13 }}%", 14%, 12%], rotate: "{{ 8 - loop.index0 * 7 }}"}
  - for: one in rows('weapons')
    box: ["{{ 7 + loop.index0 * 17.4 }}%", 71%, 16.4%, 10%]
    group:
      - {image: "art/{{ one.weapon }}.svg", box: [0, 0, 100%, 70%], fit: cover}
      - {rect: [0, 0, 100%, 70%], stroke: soot}
      - {text: "{{ one.name | upper }}", box: [0, 74%, 100%, 5], font: display, size: 9, min_size: 7, color: soot, align: center}
  - {text: "{{ parts | map(attribute='words') | join(', ') | lower }}.", box: [7%, 82%, 86%, 8%], font: sans, size: 11, min_size: 8, color: soot, align: center, valign: middle}
  - {rect: [-3.2, 91%, 100%+6.4, 9%+3.2], fill: soot}
  - {use: facts, box: [5%, 92%, 90%, 5%], with: {size: 12}}
