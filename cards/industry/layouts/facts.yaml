layers:
  - text:
      en: "{{ game.players | replace('-', '–') }} players  ·  {{ game.minutes | replace('-', '–') }} minutes  ·  {{ game.title }}, version {{ game.version }}"
      ru: "{{ game.players | replace('-', '–') }} игроков  ·  {{ game.minutes | replace('-', '–') }} минут  ·  {{ game.title }}, версия {{ game.version }}"
    font: display
    size: "{{ size }}"
    leading: 1
    color: sand
    align: center
    valign: middle
