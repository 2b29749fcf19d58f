layers:
  - {use: portrait, box: [8.5, 5, 46.5, 46.5], with: {who: "{{ id }}"}}
  - {text: "{{ number }}", box: [4.6, 3.2, 10, 11], font: serif, bold: true, size: 24, color: red}
  - text: "{{ name | upper }}"
    box: [4.5, 51.5, 54.5, 9]
    font: serif
    bold: true
    size: 22
    min_size: 13
    tracking: 0.02
    color: soot
    align: center
    valign: middle
  - {text: "{{ duty }}", box: [5, 60.6, 53.5, 15], font: serif, size: 9, leading: 1.15, color: soot, align: center, valign: middle}
  - {rect: [5, 76.6, 53.5, 0.4], fill: soot}
  - {text: {en: YOU LOSE IF, ru: "ВЫ ПРОИГРАЛИ, ЕСЛИ"}, box: [5, 77.8, 53.5, 3.2], font: display, size: 7.5, tracking: 0.08, color: soot, align: center}
  - {text: "{{ loses }}", box: [5, 80.8, 53.5, 4.2], font: display, size: 10.5, color: red, align: center}
