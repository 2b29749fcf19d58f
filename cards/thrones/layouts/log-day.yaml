# The heading and four columns of one day in the log: the one that is `n` days after `first_day`.
layers:
  - {text: {en: "Day {{ first_day + n }}", ru: "День {{ first_day + n }}"}, box: [0, 0.3, 100%, 5.5], bold: true, size: 11, color: gules, align: center}
  - for: part in range(4)
    box: ["{{ day / 4 * part }}", 5.8, 25%, 100%-5.8]
    group:
      - text:
          en: "{{ ['str.', 'I', 'II', 'night'][part] }}"
          ru: "{{ ['сила', 'I', 'II', 'ночь'][part] }}"
        box: [0, 0, 100%, 4]
        font: narrow
        size: 8
        min_size: 7
        color: sable
        align: center
      - {rect: [-0.1, 0, 0.2, 100%], fill: steel}
  - {rect: [-0.2, 0, 0.4, 100%], fill: sable}
