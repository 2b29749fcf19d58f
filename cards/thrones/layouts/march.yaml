# The example: who stands where, with the host's sums beneath. With `split`, the Greyjoys go for Corwin.
layers:
  - {image: art/arms/stark.svg, box: [0, 1, 24, 28]}
  - for: house, number, x in [['stark', 2, 38], ['stark', 3, 86], ['lannister', 1, 130]]
    if: split or number != 3
    use: cell
    box: ["{{ x }}", 1, 28, 28]
  - for: house, x in [['stark', 18], ['lannister', 62], ['greyjoy', 110 if split else 77], ['tully', 155]]
    piece: armies
    item: "{{ house }}"
    box: ["{{ x }}", 6, 15, 25]
  - {text: {en: "Defence 2 + 2 = 4", ru: Оборона 2 + 2 = 4}, box: [0, 32, 36, 6], font: display, size: 12, color: azure, align: center}
  - for: attack, x in ([['3', 38], ['1', 86]] if split else [['3 + 1 = 4', 40]]) + [['2', 130]]
    text: {en: "Attack {{ attack }}", ru: "Атака {{ attack }}"}
    box: ["{{ x }}", 32, 40, 6]
    font: display
    size: 12
    color: gules
    align: center
