# Step 0 is the council. Odd steps are days, and even ones nights.
layers:
  - let: {is_day: "{{ step % 2 == 1 }}"}
  - background: "{{ 'or' if is_day else 'azure' }}"
  - {ellipse: [0, 0, 100%, 100%], fill: gules, if: step == 0}
  - {ellipse: [0, 0, 100%, 100%], stroke: sable, stroke_width: 0.4}
  - {text: {en: Council, ru: Совет}, if: step == 0, font: display, size: 10, color: white, align: center, valign: middle}
  - if: step > 0
    group:
      - {text: {en: "{{ 'day' if is_day else 'night' }}", ru: "{{ 'день' if is_day else 'ночь' }}"}, box: [0, 1.4, 100%, 4], font: display, size: 8, color: "{{ 'sable' if is_day else 'white' }}", align: center}
      - {text: "{{ (step + 1) // 2 }}", box: [0, 5, 100%, 8], bold: true, size: 17, color: "{{ 'sable' if is_day else 'white' }}", align: center, valign: middle}
