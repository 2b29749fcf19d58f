# The table for five, 690 x 350 mm. The rulebook passes `steps`, and gets the numbers of its set-up.
layers:
  - let: {start: "{{ row('terms', id='start') }}", in_book: "{{ steps is defined }}"}
  - {rect: [0, 0, 100%, 100%], radius: 6, fill: pale_mist}
  - for: x, y, weapon in [[6, 6, 'zeppelin'], [470, 6, 'aeroplane'], [6, 180, 'train'], [238, 180, 'tank'], [470, 180, 'cruiser']]
    box: ["{{ x }}", "{{ y }}", 214, 164]
    group:
      - {piece: factories, item: "factory-{{ weapon }}", box: [0, 0, 170, 118]}
      # The spares are fanned from both ends, so that every number shows.
      - for: n in [1, 2, 3, 4, 8, 7, 6, 5]
        piece: spares
        item: "spare-{{ weapon }}-{{ n }}"
        box: [176, "{{ (n - 1) * 9 if n <= 4 else n * 9 + 11 }}", 35, 35]
      - {for: n in range(start.workers), piece: workers, item: worker, box: ["{{ n * 22 }}", 132, 20, 20]}
      - {for: n in range(start.gold), piece: gold, item: gold, box: ["{{ 30 + n * 22 }}", 132, 20, 20]}
      - {rect: [128, 123, 83, 40], radius: 3, stroke: green, stroke_width: 0.8, dash: [4, 3]}
      - {text: {en: scrap, ru: лом}, box: [128, 123, 83, 40], font: mono, size: 34, color: green, align: center, valign: middle}
  - {rect: [238, 6, 214, 164], radius: 6, fill: sand}
  - {piece: bag, box: [305, 12, 80, 80]}
  # Two components on one spot are shuffled together.
  - {for: "name in ['parts', 'defects']", piece: "{{ name }}", side: back, box: [327.5, 98, 35, 35]}
  - for: x, name in [[256, 'gold'], [414, 'workers']]
    group:
      - {if: in_book, for: "dx, dy in [[-9, -22], [9, -17], [-10, -6], [10, 0]]", piece: "{{ name }}", box: ["{{ x + dx }}", "{{ 110 + dy }}", 20, 20]}
      - {piece: "{{ name }}", box: ["{{ x }}", 116, 20, 20]}
  - for: x in [240, 380]
    text: {en: supply, ru: запас}
    box: ["{{ x + (loop.index0 * 18) }}", 143, 52, 18]
    font: mono
    size: 32
    color: soot
    align: center
  - for: step, x, y in [[1, 364, 80], [2, 310, 222], [3, 419, 225], [4, 335, 309], [4, 252, 56], [4, 410, 56]]
    if: in_book
    box: ["{{ x }}", "{{ y }}", 27, 27]
    group:
      - {ellipse: [0, 0, 100%, 100%], fill: red, stroke: white, stroke_width: 2}
      - {text: "{{ step }}", font: sans, bold: true, size: 54, leading: 1, color: white, align: center, valign: middle}
