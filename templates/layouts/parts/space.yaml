# A space of a track that has no `face`: a plain place with its number.
layers:
  - use: parts/place
  - let:
      digits: "{{ [cell.number | string | length, 2] | max }}"
  - text: "{{ cell.number }}"
    font: display
    size: "{{ [cell.width, cell.height] | min * 2.4 / digits }}"
    color: "#211d1b"
    align: center
    valign: middle
