picture: |
  R . . . . . . . . . . . . O
   . . . . . . . . . . . . . .
  . . . . . . . . . . . . . .
   . . . . . . . . . . . . . .
  . . . . . . . . . . . . . .
   . . . . . . . . . . . . . .
  . . . . . . B B . . . . . .
   . . . . . . B B . . . . . .
  . . . . . . . . . . . . . .
   . . . . . . . . . . . . . .
  . . . . . . . . . . . . . .
   . . . . . . . . . . . . . .
  . . . . . . . . . . . . . .
   S . . . . . . . . . . . . G
legend:
  ".": {zone: ground}
  B: {zone: base}
  R: {zone: start, player: red}
  O: {zone: start, player: ochre}
  G: {zone: start, player: green}
  S: {zone: start, player: soot}
