# The title with its plates out of register. `size` is in pt.
layers:
  - for: plate, x, y in [('Y', 0, 2), ('C', 0.4, 0), ('M', 2.4, 1.6), ('K', 1.4, 0.9)]
    text: "{{ game.title }}"
    box: ["{{ x * size / 70 }}", "{{ y * size / 70 }}", 100%, 100%]
    font: mono
    bold: true
    size: "{{ size }}"
    leading: 1
    color: "{{ plate }}"
