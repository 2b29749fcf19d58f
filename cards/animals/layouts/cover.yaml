# The rulebook's cover and the box's lid. Measures are in `u`, a 210th of the width, so that one design fits both.
layers:
  - let:
      u: "{{ piece.width / 210 }}"
      top: "{{ piece.height - 220 * piece.width / 210 }}"
  - background: mist
  - {image: art/book/shore.svg, box: ["{{ -8 * u }}", "{{ top }}", "{{ 226 * u }}", "{{ 228 * u }}"]}
  - for: animal, x, y, side in [['wolf', 3, 22, 59], ['dolphin', 143, 68, 60], ['dog', 30, 64, 130], ['pigeon', 1, 113, 52], ['cat', 124, 118, 80]]
    image: "art/book/{{ animal }}.svg"
    box: ["{{ x * u }}", "{{ top + y * u }}", "{{ side * u }}", "{{ side * u }}"]
  - {image: art/book/bunting.svg, box: ["{{ -8 * u }}", 0, "{{ 226 * u }}", "{{ 20 * u }}"]}
  - box: [0, "{{ top / 2 - 11 * u }}", 100%, "{{ 52 * u }}"]
    group:
      - text: {en: ANIMALS, ru: ЗВЕРИ}
        box: [5%, 0, 90%, 62%]
        style: lettering
        size: "{{ 90 * u }}"
        tracking: 0.04
        color: red
        outline: {color: white, width: "{{ 1.3 * u }}"}
      - {text: {en: at War, ru: на войне}, box: [20%, 54%, 60%, 38%], style: lettering, size: "{{ 50 * u }}", italic: true}
      - {for: "x in [17, 77]", icon: paw, box: ["{{ x }}%", 62%, 6%, 24%], rotate: "{{ (x - 47) * 0.7 }}", color: green}
  - text:
      en: "{{ game.title }}, version {{ game.version }} · 2 or 4 players · {{ game.minutes | replace('-', '–') }} minutes"
      ru: "{{ game.title }}, версия {{ game.version }} · 2 или 4 игрока · {{ game.minutes | replace('-', '–') }} минут"
    box: [5%, "{{ top + 203 * u }}", 90%, "{{ 9 * u }}"]
    style: lettering
    size: "{{ 15 * u }}"
    color: white
