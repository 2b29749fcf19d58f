layers:
  - let: {pay: "{{ row('terms', id='reputation') }}"}
  - {ellipse: [9.2, 12.5, 26, 26], fill: mist}
  - {image: "art/cargo/{{ goods }}.svg", box: [9.7, 13, 25, 25]}
  - {text: "{{ distance }}", box: [4, 3.1, 7, 11], font: serif, bold: true, size: 25, color: red}
  - {icon: rotate, box: [9.6, 5.6, 5.5, 5.5], color: soot}
  - {text: "+{{ pay.main }}", box: [20, 5.4, 9.5, 7], font: display, size: 15, color: soot, align: right}
  - {image: "art/firms/{{ firm }}.svg", box: [30, 4, 10.4, 10.4]}
  - {text: "{{ cargo }}", box: [4, 38.4, 36.4, 5.6], font: serif, bold: true, size: 12, min_size: 10, color: soot, align: center, valign: middle}
  - text:
      en: "{{ distance | plural('port', 'ports') }} clockwise"
      ru: "{{ distance | plural('порт', 'порта', 'портов') }} по часовой"
    box: [4, 43.8, 36.4, 4.2]
    size: 9
    color: soot
    align: center
  - {rect: [4, 48.6, 36.4, 0.4], fill: green}
  - text: {en: "Others +{{ pay.side }}, but not on a roll of", ru: "Прочие +{{ pay.side }}, кроме выпавшей:"}
    box: [4, 49.4, 36.4, 3.6]
    font: display
    size: 8
    min_size: 7.5
    color: green
    align: center
  - for: other in rows('firms') | rejectattr('id', 'eq', firm) | list
    box: ["{{ 4 + 12.3 * loop.index0 }}", 53.2, 11.8, 6.3]
    group:
      - {text: "{{ 2 * loop.index - 1 }}–{{ 2 * loop.index }}", box: [0, 0, 5.2, 100%], font: display, size: 8, color: soot, align: right, valign: middle}
      - {image: "art/firms/{{ other.id }}.svg", box: [5.5, 0, 6.3, 6.3]}
