# Ports are numbered clockwise. `players` is the fewest with whom a port is open.
picture: |
  ~ 1 ~ ~ ~ ~ ~ 2 ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ 3
  6 ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ 5 ~ ~ ~ ~ ~ 4 ~
legend:
  "~": {port: 0}
  "1": {port: 1, players: 2, name: {en: Gullwick, ru: Галвик}}
  "2": {port: 2, players: 2, name: {en: Norhaven, ru: Норхавен}}
  "3": {port: 3, players: 3, name: {en: Estermark, ru: Эстермарк}}
  "4": {port: 4, players: 2, name: {en: Solmara, ru: Сольмара}}
  "5": {port: 5, players: 2, name: {en: Calvento, ru: Кальвенто}}
  "6": {port: 6, players: 4, name: {en: Velmouth, ru: Велмут}}
