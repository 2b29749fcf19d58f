# The factories' price list under dimension lines, 172 x 26 mm.
layers:
  - {use: dimension, box: [5, 0, 122, 5], with: {length: 122, gap: 44, label: {en: one action a turn, ru: одно действие за ход}}}
  - {use: dimension, box: [129, 0, 38, 5], with: {length: 38, gap: 25, label: {en: if drawn, ru: если выпал}}}
  - {use: prices, box: [5, 6.5, 162, 19]}
