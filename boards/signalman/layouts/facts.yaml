# The players, minutes and version, for a dark band.
layers:
  - text:
      en: "{{ game.min_players }}–{{ game.max_players }} PLAYERS  •  {{ game.minutes | replace('-', '–') }} MINUTES  •  VERSION {{ game.version }}"
      ru: "{{ game.min_players }}–{{ game.max_players }} ИГРОКА  •  {{ game.minutes | replace('-', '–') }} МИНУТ  •  ВЕРСИЯ {{ game.version }}"
    font: display
    size: 19
    min_size: 9
    tracking: 0.06
    color: sand
    align: center
    valign: middle
