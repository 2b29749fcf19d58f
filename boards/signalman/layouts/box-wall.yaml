layers:
  - background: green
  - {for: "x in ['6%', '94%-24']", piece: hexes, item: "{{ 'binoculars' if loop.index == 1 else 'mail' }}", box: ["{{ x }}", 50%-13, 24, 26]}
  - {text: "{{ game.title | upper }}", box: [20%, 50%-14, 60%, 19], font: display, size: 46, min_size: 20, leading: 1, color: white, align: center, valign: middle}
  - {use: facts, box: [25%, 50%+5, 50%, 6]}
