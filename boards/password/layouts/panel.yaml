# One zone: its view, its name, its ground and its columns' numbers.
layers:
  - {image: "art/zones/{{ zone.id }}.svg", box: [0, -3.6, 198, 50]}
  - {image: "art/ground/{{ zone.id }}.svg", box: [0, 54, 198, 132]}
  - {for: "y, height in [[46, 8], [186, 13.2]]", rect: [0, "{{ y }}", 198, "{{ height }}"], fill: "{{ zone.color }}"}
  - {for: "x in [57, 135]", icon: "{{ zone.id }}", box: ["{{ x }}", 47, 6, 6], color: white}
  - {text: "{{ zone.name | upper }}", box: [64, 46, 70, 8], style: typed, size: 17, tracking: 0.15, color: white, align: center, valign: middle}
  - for: n in range(6)
    text: "{{ zone.first + n }}"
    box: ["{{ 33 * n }}", 187.2, 33, 5.6]
    style: typed
    size: 15
    leading: 1
    color: white
    align: center
    valign: middle
