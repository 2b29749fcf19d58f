# The scene and lettering of the cover and the lid. `u` is a mm of the A4 original, which is cropped to fit.
layers:
  - let: {u: "{{ [(piece.width + 6.4) / 210, (piece.height + 6.4) / 297] | max }}"}
  - {image: art/cover.svg, box: bleed, fit: cover}
  - box: ["{{ piece.width / 2 - 105 * u }}", "{{ piece.height / 2 - 148.5 * u }}", "{{ 210 * u }}", "{{ 297 * u }}"]
    group:
      - {text: "{{ game.title }}", box: [9%, 9%, 82%, 13%], font: serif, bold: true, size: "{{ (100 if game.language == 'ru' else 72) * u }}", min_size: 20, leading: 1, color: sand, align: center, valign: middle}
      - {rect: [30%, 23%, 40%, 0.3%], fill: red}
      - text: {en: Four soldiers. Six forgotten words., ru: Четыре солдата. Шесть забытых слов.}
        box: [10%, 24.5%, 80%, 4%]
        style: typed
        size: "{{ 17 * u }}"
        color: ochre
        align: center
      - {text: {en: HALT!, ru: СТОЙ!}, box: [48%, 34.4%, 26%, 7.8%], style: typed, size: "{{ 42 * u }}", color: white, align: center, valign: middle}
  - {rect: [-3.2, 100%-20, 100%+6.4, 23.2], fill: night}
  - {use: facts, box: [6%, 100%-18, 88%, 8], with: {size: "{{ 12 * u }}"}}
