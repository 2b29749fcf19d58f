# The players, minutes and version, for a dark ground.
layers:
  - text:
      en: "{{ game.min_players }}–{{ game.max_players }} PLAYERS  ·  {{ game.minutes | replace('-', '–') }} MINUTES  ·  VERSION {{ game.version }}"
      ru: "{{ game.min_players }}–{{ game.max_players }} ИГРОКА  ·  {{ game.minutes | replace('-', '–') }} МИНУТ  ·  ВЕРСИЯ {{ game.version }}"
    style: label
    size: 18
    min_size: 9
    tracking: 0.08
    color: sand
