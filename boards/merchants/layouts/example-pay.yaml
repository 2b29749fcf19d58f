# A deal, the roll for it, and what each firm pays.
layers:
  - {piece: deals, item: salt-herring, box: [0.5, 0.5, 35, 50]}
  - {icon: die-4, box: [39, 28, 10, 10], color: red}
  - for: firm, points in [['sheaf', 3], ['anchor', 1], ['stag', 1]]
    box: [52, "{{ 2 + 16.5 * loop.index0 }}", 26, 14]
    group:
      - {image: "art/firms/{{ firm }}.svg", box: [0, 0, 14, 14]}
      - {text: "+{{ points }}", box: [15, 0, 11, 14], style: name, size: 18}
