# Both clues have the same parts and about the same ink, so neither shows through the paper.
layers:
  - {text: {en: THE INQUIRY, ru: СЛЕДСТВИЕ}, box: [5, 8, 53.5, 8], font: display, size: 18, tracking: 0.06, color: soot, align: center}
  - {rect: [5, 18.6, 53.5, 0.8], fill: soot}
  - {image: art/scales.svg, box: [16, 22, 31.5, 27]}
  - {rect: [5, 52, 53.5, 15], fill: "{{ 'red' if verdict == 'guilty' else 'green' }}"}
  - text:
      en: "PROBABLY\n{{ 'GUILTY' if verdict == 'guilty' else 'NOT GUILTY' }}"
      ru: "{{ 'СКОРЕЕ ВИНОВЕН' if verdict == 'guilty' else 'СКОРЕЕ НЕВИНОВЕН' }}"
    box: [10, 52, 43.5, 15]
    font: serif
    bold: true
    size: 16
    leading: 1.05
    color: white
    align: center
    valign: middle
  - text: {en: The investigator is right two times out of three., ru: Следователь бывает прав в двух случаях из трёх.}
    box: [8, 69, 47.5, 13]
    font: serif
    italic: true
    size: 10
    color: soot
    align: center
    valign: middle
