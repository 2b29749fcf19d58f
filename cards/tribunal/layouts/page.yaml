# A sheet in a case file: a tab for each page of the rulebook, two punched holes and the registry's stamp.
layers:
  - let:
      tabs:
        en: "{{ ['COURT', 'SET-UP', 'TRIAL', 'EXAMPLE', 'ADVICE', 'CASES', 'SUMMARY'] }}"
        ru: "{{ ['СУД', 'ПОДГОТОВКА', 'ЗАСЕДАНИЕ', 'ПРИМЕР', 'СОВЕТЫ', 'ДЕЛА', 'ПАМЯТКА'] }}"
      pitch: "{{ (piece.width - 20) / 7 }}"
  # The booklets have one page each, and so no tabs.
  - for: tab in tabs
    if: page.number > 1
    box: ["{{ 10 + loop.index0 * pitch }}", 5.2, "{{ pitch - 1 }}", 6]
    group:
      - let: {is_open: "{{ loop.index + 1 == page.number }}"}
      - {rect: [0, 0, 100%, 100%], radius: [2, 2, 0, 0], fill: "{{ 'red' if is_open else 'sand' }}", stroke: soot, stroke_width: 0.25}
      - {text: "{{ tab }}", style: typed, size: 8.5, color: "{{ 'white' if is_open else 'soot' }}"}
  - {if: page.number > 1, rect: [7, 11, 100%-14, 0.6], fill: soot}
  - for: y in ['50%-43', '50%+37']
    ellipse: ["{{ 6 if page.number % 2 else piece.width - 11 }}", "{{ y }}", 5, 5]
    stroke: ochre
    stroke_width: 1
  - use: stamp
    box: [50%, 100%-15.5, 34, 8]
    rotate: "{{ 3 if page.number % 2 else -4 }}"
    with: {label: {en: On file, ru: Приобщено}, type_size: 12, paper: white}
