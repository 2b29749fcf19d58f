# The cross shows through where the front really is. Moving the backs that far puts them behind it.
layers:
  - text:
      en: "Hold this side towards you, with these words upright, against a lamp or a window. The cross shows through.\nOn each scale, find the stroke that lies on the cross’s line. Those are your **X** and **Y**, in mm:"
      ru: "Держите лист этой стороной к себе, текстом вверх, против лампы или окна: будет виден крест.\nНайдите на каждой шкале штрих, который совпал с линией креста. Это ваши **X** и **Y** в миллиметрах:"
    markup: true
    box: [15, 15, 100%-30, 32]
    size: 12
    align: center
  - {text: "pnp build --back-offset X,Y", box: [15, 48, 100%-30, 10], font: mono, size: 15, align: center}
  - for: step in range(-12, 13)
    group:
      - let:
          shift: "{{ step / 2 }}"
          along: "{{ 10 + (step + 12) * 3.3 }}"
      - {rect: ["{{ piece.width / 2 + shift - 0.075 }}", "{{ piece.height / 2 + along }}", 0.15, 3], fill: black}
      - {rect: ["{{ piece.width / 2 + along }}", "{{ piece.height / 2 + shift - 0.075 }}", 3, 0.15], fill: black}
      - text: "{{ shift }}"
        if: step is even
        box: ["{{ piece.width / 2 + shift - 11 }}", "{{ piece.height / 2 + along }}", 9, 3.3]
        font: sans
        size: 8
        align: right
      - text: "{{ shift }}"
        if: step is even
        box: ["{{ piece.width / 2 + along - 1.5 }}", "{{ piece.height / 2 + shift + 1.5 }}", 6, 3.3]
        font: sans
        size: 8
        align: center
  - {text: X, box: [50%-28, 50%+45, 10, 9], font: display, size: 22}
  - {text: Y, box: [50%+47, 50%-16, 10, 9], font: display, size: 22}
