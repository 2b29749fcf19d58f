# The parts list, 172 x 34 mm.
layers:
  - {piece: parts, item: part-tank-4, box: [2, 7, 19, 19]}
  - {piece: defects, box: [26, 7, 19, 19]}
  - {piece: spares, item: spare-tank-4, box: [53, 7, 19, 19]}
  - {piece: factories, item: factory-tank, box: [77, 6, 30, 20.8]}
  - {piece: gold, box: [111, 9, 15, 15]}
  - {piece: workers, box: [132, 9, 15, 15]}
  - {image: art/bag.svg, box: [152, 6, 20, 20]}
  - {use: dimension, box: [2, 0.5, 43, 5], with: {length: 43, gap: 24, label: {en: "{{ claims.bag.count }} tiles", ru: "{{ claims.bag.count }} жетонов"}}}
  - for: x, name in [[11.5, 'parts'], [35.5, 'defects'], [62.5, 'spares'], [92, 'factories'], [118.5, 'gold'], [139.5, 'workers'], [161.5, 'bag']]
    text:
      en: "**{{ count_of(name) }}** {{ ['parts', 'defects', 'spares', 'factories', 'gold bars', 'workers', 'bag (your own)'][loop.index0] }}"
      ru: "**{{ count_of(name) }}** {{ ['деталей', 'жетонов брака', 'запчастей', 'заводов', 'слитков', 'работников', 'мешок (свой)'][loop.index0] }}"
    markup: true
    box: ["{{ x - 10.5 }}", 27, 21, 7]
    font: sans
    size: 8.5
    min_size: 7.5
    leading: 1.05
    color: soot
    align: center
