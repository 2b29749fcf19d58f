# A zone's cards for the online table, two to a cell. The letters' cells are left for the host.
layers:
  - let: {things: "{{ rows('items', zone=zone.id, reserve='no') }}"}
  - for: line in rows('plans')[number].lines
    box: [0, "{{ 33 * loop.index0 }}", 198, 33]
    group:
      - for: n in range(6)
        box: ["{{ 1.5 + 33 * n }}", 1.5, 30, 30]
        group:
          - {for: k in range(2), if: "line[n] == 'I'", piece: items, item: "{{ things[(n + 3 * k) % 6].id }}", side: back}
          - {for: k in range(2), if: "line[n] == 'R'", piece: riddles, item: "{{ (12 * number + 2 * n + k) * 31 % 72 + 1 }}", side: back}
          - {for: k in range(2), if: "line[n] == 'S'", piece: skips, item: skip, side: back}
