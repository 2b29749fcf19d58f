# It is turned over after every round, so every second round has a trade.
layers:
  - let: {trade: "{{ piece.side == 'back' }}"}
  - background: "{{ 'red' if trade else 'green' }}"
  - {ellipse: [10, 4, 20, 20], fill: sand}
  - {if: not trade, image: art/things/boots.svg, box: [12, 6, 16, 16]}
  - {if: trade, icon: arrow-right, box: [16.5, 6, 9, 9], color: soot}
  - {if: trade, icon: arrow-left, box: [14.5, 13, 9, 9], color: soot}
  - {if: not trade, text: {en: MARCH, ru: МАРШ}, box: [7, 25.5, 26, 7], style: typed, size: 15, color: white, align: center, valign: middle}
  - {if: trade, text: {en: TRADE, ru: ОБМЕН}, box: [7, 25.5, 26, 7], style: typed, size: 15, color: white, align: center, valign: middle}
