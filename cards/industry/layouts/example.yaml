# Vera's draw, and her factory two turns later, 164 x 44 mm.
layers:
  - {use: dimension, box: [1, 3, 97, 5], with: {length: 97, gap: 46, label: {en: "4 workers: 4 tiles", ru: "4 работника: 4 жетона"}}}
  - {for: "item in ['tank-7', 'tank-3', 'cruiser-6']", piece: parts, item: "part-{{ item }}", box: ["{{ 1 + loop.index0 * 25 }}", 10, 22, 22]}
  - {piece: defects, box: [76, 10, 22, 22]}
  - for: n in range(4)
    text:
      en: "{{ ['Cell 7 is empty: **fit it**', 'Has one already: **scrap**', 'Not her weapon: **scrap**', 'She **pays** 1 gold'][n] }}"
      ru: "{{ ['Клетка 7 пуста: **на завод**', 'Такая уже есть: **в лом**', 'Чужое оружие: **в лом**', 'Вера **платит** 1 слиток'][n] }}"
    markup: true
    box: ["{{ n * 25 }}", 33.5, 24, 9]
    font: sans
    size: 8.5
    color: soot
    align: center
  - {use: dimension, box: [109, 3, 51, 5], with: {length: 51, gap: 34, label: {en: two turns later, ru: два хода спустя}}}
  - {piece: factories, item: factory-tank, box: [109, 8.5, 51, 35.4]}
  - for: n in [1, 2, 3, 4, 6, 7]
    piece: "{{ 'spares' if n == 2 else 'parts' }}"
    item: "{{ 'spare' if n == 2 else 'part' }}-tank-{{ n }}"
    box: ["{{ 113.5 + (n - 1) % 4 * 10.5 }}", "{{ 15.1 + (n - 1) // 4 * 10.5 }}", 10.5, 10.5]
