layers:
  - background: red
  - {for: "y in ['3', '100%-5']", use: rivets, box: [4, "{{ y }}", 100%-8, 2], with: {length: "{{ piece.width - 7 }}", tone: ochre}}
  - {text: "{{ game.title | upper }}", box: [19%, 6, 62%, 100%-12], font: serif, bold: true, size: 26, min_size: 12, leading: 1, color: sand, align: center, valign: middle}
  - {for: "x, weapon in [[4, 'tank'], [84, 'zeppelin']]", icon: "{{ weapon }}", box: ["{{ x }}%", 6, 12%, 100%-12], color: sand}
