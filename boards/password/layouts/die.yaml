layers:
  - background: sand
  - let: {spots: "{{ [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][pips - 1] }}"}
  - {for: n in spots, ellipse: ["{{ 3 + n % 3 * 4.3 }}", "{{ 3 + n // 3 * 4.3 }}", 3.4, 3.4], fill: "{{ 'red' if pips == 1 else 'soot' }}"}
