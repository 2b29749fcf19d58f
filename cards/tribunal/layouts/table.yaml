# The set-up picture: who sits where, and what lies before each.
layers:
  - {rect: [26, 20, 118, 50], radius: 12, fill: sand}
  - {piece: roles, item: clerk, box: [53, 0, 14, 19.6]}
  - {piece: roles, item: judge, box: [78, 0, 14, 19.6]}
  - {piece: roles, item: scholar, box: [103, 0, 14, 19.6]}
  - {piece: roles, item: prosecutor, box: [7, 33, 17, 23.8]}
  - {piece: roles, item: defender, box: [146, 33, 17, 23.8]}
  - {piece: roles, item: defendant, box: [78, 70.4, 14, 19.6]}
  - {piece: docket, box: [110, 22, 14, 20]}
  - for: x, y in [[66, 23], [30, 42], [110, 48]]
    box: ["{{ x }}", "{{ y }}", 30, 14]
    group:
      - {for: n in range(7), piece: plot, side: back, box: ["{{ n * 3.3 }}", 0, 10, 14]}
  - {piece: status, side: back, box: [80, 53, 10, 14]}
  - {piece: status, side: back, box: [129, 24, 10, 14], rotate: 20}
  - for: x, y, caption in [[66, 37.5, 'hand'], [30, 56.5, 'hand'], [110, 62.5, 'hand'], [70, 48.5, 'status'], [119, 40.5, 'spare']]
    text:
      en: "{{ {'hand': '7 plot cards', 'status': 'secret status', 'spare': 'list; other status'}[caption] }}"
      ru: "{{ {'hand': '7 карт сюжета', 'status': 'тайный статус', 'spare': 'список, второй статус'}[caption] }}"
    box: ["{{ x - (8 if caption == 'spare' else 0) }}", "{{ y + (2 if caption == 'spare' else 0) }}", 30, 4]
    font: display
    size: 9
    min_size: 8
    color: soot
    align: center
