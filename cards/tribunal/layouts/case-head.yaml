# The top of every card of a case: its number in the corner that a fan shows, and its emblem.
layers:
  - text: {en: CASE №, ru: ДЕЛО №}
    box: [5, 10.2, 15, 5.5]
    font: display
    size: 12.5
    tracking: 0.04
    color: soot
  - {text: "{{ case }}", box: [20.2, 5.6, 18, 11], font: serif, bold: true, size: 27, color: red}
  - {use: emblem, box: [44.6, 4.2, 14.4, 14.4], with: {of_case: "{{ case }}"}}
