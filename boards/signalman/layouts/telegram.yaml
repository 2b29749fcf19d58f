# A telegram form of 172 x 50 mm: `lines` are pasted on it as strips.
layers:
  - {rect: [0, 0, 100%, 100%], fill: sand}
  - {text: {en: FIELD TELEGRAM, ru: ПОЛЕВАЯ ТЕЛЕГРАММА}, box: [6, 3, 90, 9], font: display, size: 20, tracking: 0.08, color: red, valign: middle}
  - {text: {en: "From: headquarters. To: all signalmen", ru: "Из штаба. Всем связистам"}, box: [96, 3, 70, 9], font: display, size: 10, color: soot, align: right, valign: middle}
  - {rect: [6, 13, 160, 0.5], fill: red}
  - for: line in lines
    use: strip
    box: ["{{ 6 + 2 * (loop.index0 % 2) }}", "{{ 17.5 + 10 * loop.index0 }}", "{{ 6 + 2.35 * (line | length) }}", 7.5]
    rotate: "{{ 0.5 if loop.index is even else -0.5 }}"
    with: {message: "{{ line }}", points: 11}
  - {ellipse: [138, 17, 29, 29], fill: white, stroke: red, stroke_width: 0.8}
  - {image: art/telephone.svg, box: [141.5, 20, 22, 22]}
