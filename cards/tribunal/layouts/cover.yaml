layers:
  - for: role in ['prosecutor', 'judge', 'defendant', 'defender']
    image: "art/roles/{{ role }}.svg"
    box: ["{{ loop.index0 * 43 }}", 0, 43, 43]
