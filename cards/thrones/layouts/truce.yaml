# Part of the calendar. The last death was on night 3, and night 5 has just ended.
layers:
  - clip: true
    group:
      - {piece: calendar, box: [-35, -11.5, 186, 64]}
      - {piece: markers, item: sword, box: [18.2, 20.5, 14, 14]}
      - {piece: markers, item: crown, box: [51, 20.5, 14, 14]}
