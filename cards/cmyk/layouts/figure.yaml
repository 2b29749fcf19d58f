# A row of framed `panels` for the rulebook. Each is a label, and then the things that it shows:
# "ink CY", "tasks cat", "back ink", "token", "dried", "wheel", or a sign such as ">" or "+".
layers:
  - let: {pitch: "{{ (piece.width + 5) / (panels | length) }}"}
  - for: panel in panels
    box: ["{{ pitch * loop.index0 }}", 0, "{{ pitch - 5 }}", 100%]
    group:
      - {rect: [0.2, 0.2, 100%-0.4, 100%-0.4], fill: white, stroke: K, stroke_width: 0.25}
      - {rect: [0, 0, 100%, 5], fill: "{{ ['ice', 'blush', 'cream'][loop.index0 % 3] }}"}
      - {text: "{{ panel[0] }}", box: [1.5, 0, 100%-3, 5], style: terminal, size: 8.5, color: K, valign: middle}
      - let:
          things: "{{ panel[1:] }}"
          signs: "{{ panel[1:] | select('in', ['>', '+', '=', '×', 'token']) | list }}"
      - let:
          narrow: "{{ signs | length }}"
          wide: "{{ (things | length) - (signs | length) }}"
      - let: {width: "{{ [(pitch - 8 - 7 * narrow) / wide - 1, (piece.height - 9) * (1 if 'wheel' in things else 0.7)] | min }}"}
      - for: thing in things
        group:
          - let:
              words: "{{ thing.split() }}"
              before: "{{ things[:loop.index0] | select('in', signs) | list | length }}"
          - let: {x: "{{ (pitch - 5 - 7 * narrow - (width + 1) * wide) / 2 + 7 * before + (width + 1) * (loop.index0 - before) + 0.5 }}"}
          - box: ["{{ x }}", 7, "{{ 6 if thing in signs else width }}", 100%-9]
            group:
              - {if: "words[0] in ['ink', 'tasks', 'attacks']", piece: "{{ words[0] }}", item: "{{ words[1] }}"}
              - {if: "words[0] == 'back'", piece: "{{ words[1] }}", side: back}
              - {if: "thing == 'token'", piece: tokens}
              - {if: "thing == 'dried'", image: art/dried.svg}
              - {if: "thing == '>'", icon: arrow-right, color: K}
              - {if: "thing in ['+', '=', '×']", text: "{{ thing }}", style: terminal, size: 16, color: K, align: center, valign: middle}
              - {if: "thing == 'wheel'", use: wheel, with: {across: "{{ width }}"}, box: [0, "50%-{{ width / 2 }}", 100%, "{{ width }}"]}
