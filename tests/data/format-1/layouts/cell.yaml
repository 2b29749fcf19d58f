layers:
  - background: "{{ zone }}"
  - {text: "{{ cell.name }}/{{ grid.around(row, column) | length }}", align: center, valign: middle}
