# A printer's control strip: the four plates and their tints, twice.
layers:
  - for: ink in ['C', 'M', 'Y', 'K', 'ice', 'blush', 'cream', 'grey'] * 2
    rect: ["{{ 6.25 * loop.index0 }}%", 0, 6.25%, 100%]
    fill: "{{ ink }}"
