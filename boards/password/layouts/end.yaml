# The strip at either end of the road, with its bleed.
layers:
  - {image: "art/{{ art }}.svg", box: [0, -3.4, 100%, 50], fit: cover}
  - {image: "art/ground/{{ art }}.svg", box: [0, 54, 100%, 132], fit: cover}
  - {for: "y, height in [[46, 8], [186, 13.2]]", rect: [0, "{{ y }}", 100%, "{{ height }}"], fill: night}
  - {text: "{{ label }}", box: ["{{ left + 3 }}", 46, 28, 8], style: typed, size: 17, color: sand, align: center, valign: middle}
  - {if: art == 'start', for: n in range(4), icon: arrow-right, box: [25, "{{ 65.5 + 33 * n }}", 10, 10], color: soot}
  - {if: art == 'home', icon: key, box: [7, 110, 20, 20], color: red}
