layers:
  - background: "{{ background }}"
  - {image: art/fade.svg, box: [21.5, 4, 19, 8.6], fit: cover, recolor: {M: "{{ text }}"}}
  - {rect: [4.8, 4.8, 16, 8], fill: "{{ text }}"}
  - {rect: [4, 4, 16, 8], fill: white}
  - {text: "{{ background }}/{{ text }}", box: [4, 4, 16, 8], font: mono, bold: true, size: 18, leading: 1, color: K, align: center, valign: middle}
  - {image: "art/machines/{{ row('plates', id=background).machine }}.svg", box: [5, 16, 35, 28], recolor: {M: "{{ text }}"}}
  - text: "{{ message }}"
    box: [4, 45, 100%-8, 12]
    font: mono
    bold: true
    size: 16
    leading: 1
    hyphenate: false
    color: "{{ text }}"
    valign: middle
  - {image: art/streaks.svg, box: [4, 57.6, 100%-8, 1.9], recolor: {M: "{{ text }}"}}
