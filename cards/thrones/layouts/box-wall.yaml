layers:
  - let: {tall: "{{ [piece.height - 10, 30] | min }}"}
  - background: gules
  - {for: "y in ['2', '100%-3']", rect: [-3.2, "{{ y }}", 100%+6.4, 1], fill: or}
  - for: n in range(4)
    image: "art/arms/{{ ['stark', 'baratheon', 'arryn', 'targaryen'][n] }}.svg"
    box: ["{{ [4, 14, 77, 87][n] }}%", "50%-{{ tall / 2 }}", 9%, "{{ tall }}"]
  - {text: "{{ game.title | upper }}", box: [25%, "50%-{{ tall / 2 }}", 50%, "{{ tall * 0.68 }}"], bold: true, size: "{{ tall * 1.4 }}", min_size: 12, tracking: 0.08, color: white, align: center, valign: middle}
  - {text: {en: An unofficial fan game, ru: Неофициальная фанатская игра}, box: [25%, "50%+{{ tall * 0.18 }}", 50%, "{{ tall * 0.32 }}"], italic: true, size: 13, min_size: 8, color: white, align: center, valign: middle}
