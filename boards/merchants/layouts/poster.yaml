# The line's poster, for the cover and the lid. `heading` is its top line.
layers:
  - {image: art/poster.svg, box: bleed, fit: cover, focus: [50%, 35%]}
  - {text: "{{ heading | upper }}", box: [8%, 2.8%, 84%, 3%], style: label, size: 14, tracking: 0.25, color: green}
  - for: word in game.title.split()
    text: "{{ word | upper }}"
    box: [5%, "{{ 5.8 + 8.6 * loop.index0 }}%", 90%, 9.6%]
    style: name
    size: 72
    min_size: 40
    leading: 1
    tracking: 0.04
    color: "{{ 'soot' if loop.index == 1 else 'red' }}"
  - {rect: [-3.2, 100%-35, 100%+6.4, 38.2], fill: soot}
  - {rect: [-3.2, 100%-35, 100%+6.4, 1.2], fill: ochre}
  - {for: firm in rows('firms'), image: "art/firms/{{ firm.id }}.svg", box: ["{{ ['8', '24', '100%-38', '100%-22'][loop.index0] }}", 100%-30, 14, 14]}
  - {text: {en: "Any cargo, any port, any weather", ru: Любой груз в любую погоду}, box: [40, 100%-32, 100%-80, 11], style: name, italic: true, size: 22, min_size: 14, color: ochre}
  - {use: facts, box: [20%, 100%-20.5, 60%, 9]}
