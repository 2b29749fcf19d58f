layers:
  - for: half in range(2)
    box: ["{{ 87 * half }}", 0, 84, 100%]
    group:
      - for: zone in rows('zones')
        box: ["{{ 7.2 + 12.8 * loop.index0 }}", 0, 12.4, 6]
        group: [{rect: [0, 0, 100%, 100%], fill: "{{ zone.color }}"}, {icon: "{{ zone.id }}", box: [0, 0.8, 100%, 4.4], color: white}]
      - for: password in rows('passwords')[52 * half:52 * half + 52]
        box: [0, "{{ 6.5 + 4 * loop.index0 }}", 84, 4]
        group:
          - {if: loop.index is even, rect: [0, 0, 100%, 100%], fill: sand}
          - {text: "{{ password.id }}", box: [0, 0, 6.2, 4], font: display, size: 9, leading: 1, color: red, align: right, valign: middle}
          - {text: "{{ password.words }}", box: [7.9, 0, 76.1, 4], font: mono, size: 8.6, leading: 1, color: soot, valign: middle}
