layers:
  - let: {tall: "{{ [piece.height - 8, 20] | min }}"}
  - background: Y
  - {use: logo, with: {size: "{{ tall * 2.5 }}"}, box: ["50%-{{ tall * 1.1 }}", "50%-{{ tall / 2 }}", "{{ tall * 2.4 }}", "{{ tall }}"]}
  - for: plate in rows('plates')
    image: "art/machines/{{ plate.machine }}.svg"
    box: ["{{ [4, 18, 69, 83][loop.index0] }}%", "50%-{{ tall / 2 }}", 13%, "{{ tall }}"]
