layers:
  - text:
      en: ":players: {{ game.players }} players and a host · :clock: {{ game.minutes | replace('-', '–') }} minutes · version {{ game.version }}"
      ru: ":players: {{ game.players }} игрока и ведущий · :clock: {{ game.minutes | replace('-', '–') }} минут · версия {{ game.version }}"
    markup: true
    style: typed
    size: "{{ size }}"
    min_size: 7
    color: sand
    align: center
    valign: middle
