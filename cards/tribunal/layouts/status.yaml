# Both verdicts have the same parts in the same places and about the same ink, so neither shows through the paper.
layers:
  - let:
      charge: "{{ row('crimes', case=case) }}"
      leading_color: "{{ 'red' if verdict == 'guilty' else 'green' }}"
  - use: case-head
  - {rect: [5, 19.8, 53.5, 0.6], fill: soot}
  - {image: "art/{{ verdict }}.svg", box: [5, 21.6, 53.5, 21.5]}
  - {rect: [5, 43.6, 53.5, 9], fill: "{{ leading_color }}"}
  - text:
      en: "{{ 'GUILTY' if verdict == 'guilty' else 'NOT GUILTY' }}"
      ru: "{{ 'ВИНОВЕН' if verdict == 'guilty' else 'НЕВИНОВЕН' }}"
    box: [5, 43.6, 53.5, 9]
    font: serif
    bold: true
    size: 19
    tracking: 0.04
    color: white
    align: center
    valign: middle
  - text: "{{ charge.crime }}"
    box: [5, 53.4, 53.5, 10.4]
    font: display
    size: 10
    min_size: 8
    leading: 1.05
    color: soot
    align: center
    valign: middle
  - text: "{{ charge[verdict] }}"
    box: [5, 64, 53.5, 15.4]
    font: serif
    italic: true
    size: 9
    min_size: 8.5
    leading: 1.15
    color: soot
    align: center
    valign: middle
  - {rect: [5, 80.2, 53.5, 0.2], fill: soot}
  - text:
      en: "{{ 'Sentence' if verdict == 'guilty' else 'If convicted' }}: {{ charge.sentence[0] | lower }}{{ charge.sentence[1:] }}"
      ru: "{{ 'Наказание' if verdict == 'guilty' else 'Вам грозит' }}: {{ charge.sentence[0] | lower }}{{ charge.sentence[1:] }}"
    box: [5, 81.1, 53.5, 3.8]
    font: display
    size: 9
    min_size: 7.5
    color: "{{ leading_color }}"
    align: center
