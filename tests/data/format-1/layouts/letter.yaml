layers:
  - {text: "{{ буква }} {{ вес * 2 }}", align: center, valign: middle, size: 14, font: narrow}
