# The rulebook's cover and the lid. `kind` says which it is.
layers:
  - background: soot
  - {image: art/cover.svg, box: [-3.2, 25%, 100%+6.4, 65%], fit: cover, focus: [50%, 70%]}
  - {rect: [-3.2, -3.2, 100%+6.4, 25%+3.4], fill: sand}
  - {use: rivets, box: [3%, 23.2%, 94%, 2], with: {length: "{{ piece.width * 0.96 }}", tone: soot}}
  - text: {en: WAR, ru: ВОЕННАЯ}
    box: [6%, 2.5%, 62%, 9.5%]
    font: serif
    bold: true
    size: "{{ piece.height * 0.235 }}"
    min_size: 30
    leading: 1
    color: red
    valign: bottom
  - text: {en: INDUSTRY, ru: ИНДУСТРИЯ}
    box: [6%, 11%, 88%, 12%]
    font: serif
    bold: true
    size: "{{ piece.height * 0.33 }}"
    min_size: 30
    leading: 1
    color: soot
    valign: middle
    hyphenate: false
  - {text: "{{ kind }}", box: [70%, 4%, 24%, 7%], font: display, size: "{{ piece.height * 0.062 }}", min_size: 9, tracking: 0.08, color: green, align: right, valign: middle}
  - text: {en: EVERY PART COUNTS. BUILD IT FIRST!, ru: КАЖДАЯ ДЕТАЛЬ НА СЧЕТУ. СОБЕРИ ПЕРВЫМ!}
    box: [5%, 90.6%, 90%, 4%]
    font: display
    size: "{{ piece.height * 0.08 }}"
    min_size: 12
    leading: 1
    tracking: 0.06
    color: ochre
    align: center
    valign: middle
  - {use: facts, box: [5%, 94.6%, 90%, 3%], with: {size: "{{ piece.height * 0.05 }}"}}
