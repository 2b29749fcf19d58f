layers:
  - {rect: bleed, fill: sand}
  - {for: "y in [2.5, 21]", rect: [-3.2, "{{ y }}", 100%+6.4, 0.5], fill: soot}
  - box: "{{ front }}"
    group:
      - {use: emblem, box: [3, 4.5, 15, 15], with: {of_case: "{{ case }}"}}
      - {text: {en: "CASE № {{ case }}", ru: "ДЕЛО № {{ case }}"}, box: [21, 5, 41, 7.5], font: display, size: 18, tracking: 0.04, color: red}
      - {text: "{{ row('crimes', case=case).title }}", box: [21, 13, 41, 6], font: serif, bold: true, size: 11, min_size: 8, color: soot}
