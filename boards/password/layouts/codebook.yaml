layers:
  - {text: {en: Codebook, ru: Шифровальный лист}, box: [5, 4, 110, 12], style: typed, size: 25, color: soot}
  - {text: {en: "SOLDIER № ____", ru: "СОЛДАТ № ____"}, box: [100%-55, 9, 50, 6], font: display, size: 13, color: red, align: right}
  - {rect: [5, 17, 100%-10, 0.8], fill: soot}
  - text:
      en: Write each letter under its column’s number and strike out the words that don’t fit. At headquarters, circle one word in each zone to make a sentence.
      ru: Вписывайте букву под номером её столбца и вычёркивайте неподходящие слова. В штабе обведите по слову в каждой зоне — получится фраза.
    box: [5, 19.5, 100%-10, 9]
    size: 9.5
    color: soot
  - let: {across: "{{ (piece.width - 4) / 3 }}", down: "{{ (piece.height - 33) / 2 }}"}
  - for: zone in rows('zones')
    use: codebook-zone
    box: ["{{ 5 + loop.index0 % 3 * across }}", "{{ 30 + loop.index0 // 3 * down }}", "{{ across - 6 }}", "{{ down - 4 }}"]
    with: {zone: "{{ zone }}", step: "{{ (across - 6) / 6 }}"}
