# From a plan to a laid zone. The cards are face up here, to show what is what.
layers:
  - {use: plan, box: [0, 14, 49, 38], with: {plan: "{{ plan }}", word: ""}}
  - {icon: arrow-right, box: [53, 28, 10, 10], color: red}
  - {rect: [67, 0, 103, 66], fill: rose, radius: 2}
  - for: line in plan.lines
    box: [70.5, "{{ 1.5 + 16 * loop.index0 }}", 96, 16]
    group:
      - for: n in range(6)
        box: ["{{ 16 * n + 0.5 }}", 0, 15, 15]
        group:
          - {if: "line[n] == 'I'", piece: items, item: "{{ rows('items', zone='medicine', reserve='no')[n].id }}"}
          - {if: "line[n] == 'L'", piece: letters, item: "{{ word[n] | lower }}"}
          - {if: "line[n] == 'R'", piece: riddles, item: "{{ 5 + n * 29 % 60 }}"}
          - {if: "line[n] == 'S'", piece: skips}
