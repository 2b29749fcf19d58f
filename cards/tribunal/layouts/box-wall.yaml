layers:
  - background: soot
  - {rect: [5, 8%, 100%-10, 84%], radius: 2, fill: sand}
  - {text: "{{ game.title | upper }}", box: [8, 14%, 100%-16, 36%], style: typed, size: 54, min_size: 20, leading: 1, tracking: 0.03}
  - {for: n in range(5), use: emblem, box: ["50%+{{ n * 23 - 55 }}", 51%, 18, 18], with: {of_case: "{{ n + 1 }}"}}
  - text:
      en: "{{ game.players | replace('-', '–') }} players · {{ game.minutes | replace('-', '–') }} minutes"
      ru: "{{ game.players | replace('-', '–') }} игроков · {{ game.minutes | replace('-', '–') }} минут"
    box: [8, 79%, 100%-16, 10%]
    style: typed
    size: 12
    color: red
