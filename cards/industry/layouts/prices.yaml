# The four actions and the cost of a defect, 162 x 19 mm.
layers:
  - let: {price: "{{ row('terms', id='prices') }}", start: "{{ row('terms', id='start') }}"}
  - {rect: [0, 0, 122, 100%], fill: sand, radius: 1.5}
  - {for: n in range(3), rect: ["{{ 30.4 + n * 30.5 }}", 2, 0.2, 15], fill: soot}
  - use: deal
    box: [0, 0, 30.5, 100%]
    with: {amount: 1, give: worker, get: bag, label: {en: "Draw a tile per worker (first turn: {{ start.draw }} tiles)", ru: "Тяните по жетону на работника (1-й ход: {{ start.draw }})"}}
  - use: deal
    box: [30.5, 0, 30.5, 100%]
    with: {amount: "{{ price.gold }}", give: scrap, get: gold, label: {en: or sell scrap for 1 gold, ru: или сдайте лом за слиток}}
  - use: deal
    box: [61, 0, 30.5, 100%]
    with: {amount: "{{ price.spare }}", give: gold, get: spare, label: {en: or buy a spare for any empty cell, ru: или купите любую запчасть}}
  - use: deal
    box: [91.5, 0, 30.5, 100%]
    with: {amount: "{{ price.worker }}", give: gold, get: worker, label: {en: or hire one more worker, ru: или наймите работника}}
  - {rect: [124, 0, 38, 100%], fill: red, radius: 1.5}
  - {image: art/defect.svg, box: [126, 1.2, 9, 9]}
  - {text: {en: DEFECT, ru: БРАК}, box: [136.5, 2, 24, 7.5], font: serif, bold: true, size: 14, color: white, valign: middle}
  - text: {en: "Pay 1 gold, a fitted part or a worker (not your last)", ru: "Отдайте слиток, деталь с завода или работника (не последнего)"}
    box: [125, 10.6, 36, 7.8]
    font: display
    size: 9
    min_size: 8
    leading: 1.05
    color: white
    align: center
