# Exner Tech's range, on a desk.
layers:
  - for: machine in ['printer', 'monitor', 'copier', 'fax', 'coffee', 'projector']
    image: "art/machines/{{ machine }}.svg"
    box: ["{{ 16.8 * loop.index0 }}%", 0, 16%, 100%-2]
    recolor: {M: "{{ 'CMY'[loop.index0 % 3] }}"}
  - {use: colour-bar, box: [0, 100%-1.5, 100%, 1.5]}
