# The players, minutes and version, for a red band.
layers:
  - text:
      en: "{{ game.min_players }}–{{ game.max_players }} PLAYERS  ·  {{ game.minutes | replace('-', '–') }} MINUTES  ·  VERSION {{ game.version }}"
      ru: "{{ game.min_players }}–{{ game.max_players }} ИГРОКОВ  ·  {{ game.minutes | replace('-', '–') }} МИНУТ  ·  ВЕРСИЯ {{ game.version }}"
    style: label
    size: 19
    min_size: 9
    tracking: 0.08
    color: white
