layers:
  - background: mist
  - {text: {en: PORT CLOSED, ru: ПОРТ ЗАКРЫТ}, box: [2, 2.5, 31, 5], font: display, size: 11, color: soot, align: center}
  - {image: art/buoy.svg, box: [4, 8, 27, 19]}
  - {text: {en: Counts as sea, ru: Считается морем}, box: [2, 28, 31, 4.4], font: display, size: 9, color: soot, align: center}
