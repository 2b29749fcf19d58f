# What "Add a component" offers besides the designs in designs.yaml. $key stands for the new component's key.
# `files` names each file that it gets, with the one in templates/ that it is a copy of.
tile:
  group: Tokens and figures
  name: Tiles
  about: Hexes or squares to lay side by side.
  settings: {size: 45mm, shape: hex, items: $key.csv, face: $key}
  files: {$key.csv: studio/starters/tiles.csv, layouts/$key.yaml: studio/starters/tile.yaml}
standee:
  group: Tokens and figures
  name: Standees
  about: Figures that fold up to stand.
  settings: {size: 30x50mm, standee: true, items: $key.csv, face: pawn}
  files: {$key.csv: studio/starters/standees.csv}
die:
  group: Tokens and figures
  name: Die
  about: Six faces of your own, to fold or to stick on.
  settings: {size: 20mm, die: fold, items: $key.csv, face: $key}
  files: {$key.csv: studio/starters/die.csv, layouts/$key.yaml: studio/starters/die.yaml}
grid:
  group: Boards and sheets
  name: Grid board
  about: Rows and columns of squares or hexes.
  settings: {size: 180x180mm, items: $key.csv, face: $key, grid: {size: 26mm, origin: [12, 12], face: $key-cell}}
  files:
    $key.csv: studio/starters/grid.csv
    layouts/$key.yaml: studio/starters/grid.yaml
    layouts/$key-cell.yaml: studio/starters/cell.yaml
map:
  group: Boards and sheets
  name: Map
  about: Places, and the roads between them.
  settings:
    size: 260x180mm
    items: $key.csv
    face: $key
    map: {size: 22mm, shape: circle, face: $key-place, links: $key-links.csv}
  files:
    $key.csv: studio/starters/map.csv
    $key-links.csv: studio/starters/links.csv
    layouts/$key.yaml: studio/starters/board.yaml
    layouts/$key-place.yaml: studio/starters/place.yaml
track:
  group: Boards and sheets
  name: Track
  about: Spaces along a path, one for each row of its table.
  settings:
    size: 260x180mm
    items: $key.csv
    face: $key
    map: {along: M 25 155 H 205 C 245 155 245 102 205 102 H 55 C 15 102 15 49 55 49 H 235, size: 20mm, shape: circle, face: $key-space}
  files:
    $key.csv: studio/starters/track.csv
    layouts/$key.yaml: studio/starters/board.yaml
    layouts/$key-space.yaml: studio/starters/space.yaml
mat:
  group: Boards and sheets
  name: Player mat
  about: A plain board to draw on as you like.
  settings: {size: 180x120mm, items: $key.csv, face: $key}
  files: {$key.csv: studio/starters/mats.csv, layouts/$key.yaml: studio/starters/mat.yaml}
score-pad:
  group: Boards and sheets
  name: Score pad
  about: Sheets to write on.
  settings: {size: 90x130mm, pad: true, copies: 4, items: $key.csv, face: score-pad}
  files: {$key.csv: studio/starters/score-pad.csv}
sheet:
  group: Boards and sheets
  name: Reference sheet
  about: A whole page, such as a summary of the rules.
  settings: {size: page, items: $key.csv, face: $key}
  files: {$key.csv: studio/starters/sheet.csv, layouts/$key.yaml: studio/starters/sheet.yaml}
cubes:
  group: Not printed
  name: Cubes
  about: Bought or found, and listed in the contents.
  settings: {printed: false, size: 8mm, items: $key.csv, face: $key}
  files: {$key.csv: studio/starters/cubes.csv, layouts/$key.yaml: studio/starters/cube.yaml}
plain-dice:
  group: Not printed
  name: Dice
  about: Ordinary dice, from one to six.
  settings: {printed: false, size: 16mm, die: stickers, copies: 2, items: $key.csv, face: $key}
  files: {$key.csv: studio/starters/pips.csv, layouts/$key.yaml: studio/starters/pips.yaml}
loose:
  group: Not printed
  name: Other part
  about: A bag, a pencil or a timer.
  settings: {printed: false, items: $key.csv}
  files: {$key.csv: studio/starters/loose.csv}
