# A bed is pale, and its furrows leave the middle clear for the pencil. Neighbours are ploughed crosswise.
layers:
  - {image: art/bed.svg, rotate: "{{ 90 * ((row + column) % 2) }}"}
