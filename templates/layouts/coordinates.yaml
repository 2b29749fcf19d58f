# Letters above a board's columns and numbers left of its rows.
# `with` may give `letters` (a string or list; `numbers` for digits), `size` and `color`.
layers:
  - let:
      names: "{{ letters | default('') }}"
      points: "{{ size | default(11) }}"
      ink: "{{ color | default('#211d1b') }}"
      room: "{{ points * 0.42 }}"
  - for: column in range(1, grid.columns + 1)
    text: "{{ column if names == 'numbers' else names[column - 1] if names else grid.cell(1, column).letter }}"
    box: ["{{ grid.cell(1, column).cx - room }}", "{{ grid.y - room - 0.6 }}", "{{ 2 * room }}", "{{ room }}"]
    font: display
    size: "{{ points }}"
    color: "{{ ink }}"
    align: center
    valign: middle
  - for: row in range(1, grid.rows + 1)
    text: "{{ row }}"
    box: ["{{ grid.x - room - 0.8 }}", "{{ grid.cell(row, 1).cy - room / 2 }}", "{{ room }}", "{{ room }}"]
    font: display
    size: "{{ points }}"
    color: "{{ ink }}"
    align: center
    valign: middle
