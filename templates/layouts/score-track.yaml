# Numbered spaces round the rim of a board, clockwise from the top left, with one on each corner.
# `with` may give `from`, `to`, `size` (how deep a space is, in mm), `color`, `tint` and `accent`.
layers:
  - let:
      first: "{{ from | default(0, true) }}"
      spaces: "{{ [to | default(99, true) - first + 1, 4] | max }}"
      ink: "{{ color | default('#211d1b', true) }}"
      margin: 4
      gap: 0.8
      outer_width: "{{ piece.width - 2 * margin }}"
      outer_height: "{{ piece.height - 2 * margin }}"
      # So deep, the spaces would be square.
      square: "{{ 2 * (outer_width + outer_height) / (spaces + 4) }}"
      deep: "{{ size | default([square * 1.15, 18, outer_width / 7, outer_height / 7] | min) }}"
      inner_width: "{{ outer_width - 2 * deep }}"
      inner_height: "{{ outer_height - 2 * deep }}"
      # How many spaces lie between the corners of each side. An odd one goes to the bottom.
      pairs: "{{ (spaces - 4) // 2 }}"
      top: "{{ (pairs * inner_width / (inner_width + inner_height)) | round | int }}"
      side: "{{ pairs - top }}"
      bottom: "{{ top + spaces % 2 }}"
      near: "{{ margin + deep }}"
      right: "{{ near + inner_width }}"
      low: "{{ near + inner_height }}"
      digits: "{{ [first | string | length, (first + spaces - 1) | string | length, 2] | max }}"
      narrowest: "{{ [deep, inner_width / (bottom or 1), inner_height / (side or 1)] | min - gap }}"
      points: "{{ narrowest * 2.9 / digits }}"
  - path: >-
      M -3.2 -3.2 H {{ piece.width + 3.2 }} V {{ piece.height + 3.2 }} H -3.2 Z
      M {{ near + gap }} {{ near + gap }} V {{ low - gap }} H {{ right - gap }} V {{ near + gap }} Z
    fill: "{{ ink }}"
  # Each side starts on its corner, and runs along (dx, dy) for `between` spaces.
  - for: >-
      start, x, y, dx, dy, between in [
        [0, margin, margin, 1, 0, top],
        [top + 1, right, margin, 0, 1, side],
        [top + side + 2, right, low, -1, 0, bottom],
        [top + side + bottom + 3, margin, low, 0, -1, side]]
    group:
      - for: step in range(between + 1)
        group:
          - let:
              score: "{{ first + start + step }}"
              long: "{{ (inner_width if dx else inner_height) / between if step else deep }}"
              along: "{{ deep / 2 + (step - 0.5) * long if step else 0 }}"
              wide: "{{ (long if dx else deep) - gap }}"
              tall: "{{ (long if dy else deep) - gap }}"
              space:
                - "{{ x + deep / 2 + dx * along - wide / 2 }}"
                - "{{ y + deep / 2 + dy * along - tall / 2 }}"
                - "{{ wide }}"
                - "{{ tall }}"
              is_fifth: "{{ score % 5 == 0 }}"
          - rect: "{{ space }}"
            radius: "{{ narrowest / 7 }}"
            fill: "{{ accent | default('#c9341f', true) if is_fifth else tint | default('#f6e6bf', true) }}"
          - text: "{{ score }}"
            box: "{{ space }}"
            font: display
            size: "{{ points }}"
            leading: 1
            color: "{{ 'white' if is_fifth else ink }}"
            align: center
            valign: middle
