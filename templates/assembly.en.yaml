# The phrases of the assembly page, with a card's markup. pnp/pipeline/paperwork/assembly_text.py fills in each {name}.
title: "{title}: printing and assembly"
draft: "This is a draft. Its faults are marked in red, and what could not be read is left out."
selection: "This is a selection, not the whole game."
nothing: "Nothing needs printing."
decimal_sign: "."

take_out:
  heading: "Take out of the box"
  columns: ["Pieces", "Which", "Number"]

needs:
  heading: "You will need"
  scissors: "Scissors. Or ask an adult to cut with a knife and a steel ruler."
  ruler: "A ruler and an empty pen, to press the fold lines."
  glue: "A glue stick."
  blank_dice: "Blank dice, a little larger than {size} mm, for **{name}**."
  loose_part: "**{name}** (not printed)."
  loose_parts: "**{name}**: {count} (not printed)."

print:
  heading: "Print"
  paper: "Use {paper} paper and choose **actual size** (100%), never “fit to page”."
  ruler: "Print one sheet first: the ruler in its margin must measure 50 mm."
  columns: ["File", "Sheets", "Sides", "Stock"]
  optional: "{name}: optional"
  trial: "To test both sides, print only pages {front}–{back} of {file}, and hold the sheet up to the light. If the backs are upside down, flip on the other edge. A miss of a millimetre or two does no harm."
  else_glue: "If it is more, print the backs on sheets of their own, and glue them behind the faces before you cut."
  else_sleeves: "If it is more, print the odd pages alone, and put the cards in opaque sleeves."
  turn_by_hand: "Print the fronts, put the same sheets back in the printer, and print the backs. Try the first page of each file, and hold the sheet up to the light: if the back is upside down, put the sheets in with the other end first. Each sheet has its number on both sides. If your printer stacks them last on top, print the backs in reverse order."
  fold: "Fold each sheet that has a dotted line down its middle, print outwards. Glue the halves together, let them dry under a book, and only then cut."

sides:
  long: "Both sides, flip on the long edge"
  short: "Both sides, flip on the short edge"
  fold: "One side, to be folded"
  one: "One side"
  fronts: "One side, first"
  backs: "On the other side of those sheets"

stocks:
  cards: "Card, 250–300 g/m²"
  large: "Card, 250–300 g/m²"
  sheets: "Paper, 120–160 g/m²"
  pads: "Plain paper that takes pencil"
  boards: "Paper, 160 g/m², glued to board"
  rules: "Plain paper"
  folded: "Plain paper. Stack, fold in half and staple"
  backs: "The same sheets"
  stickers: "Sticker paper"

packs:
  advice: "**{name}: you needn’t print all {count} at once.** For the first one and all the other pieces, print only {files}."
  file: "pages {pages} of {path} ({sheets})"
  between: ", and "
  sheets: ["sheet", "sheets"]

lost_backs:
  left_out: "Backs are left out."
  sleeves: "Put the cards in opaque sleeves."

machine:
  heading: "Cut with the {name}"
  with_marks: "The sheets with black corner marks have their cuts in the folder {folder}, numbered as the sheets are."
  steps_with_marks:
    - "In Silhouette Studio, set the page to {paper}, landscape. Turn on registration marks{kind}: {thickness} mm thick, every inset {inset} mm, and {arm} mm long."
    - "Open the sheet's DXF. Select all the cuts, group them, and give the group the size in the table, with its top left corner at X and Y."
    - "Put the sheet on the mat face up, with its line of small print at the bottom, and send the cuts. Try plain paper first."
  in_inkscape: "In Inkscape, open the SVG instead, and send it with inkscape-silhouette. On its **Regmarks** tab, tick **Document has registration marks** and **Search for registration marks**{box}."
  four_marks_kind: " of the four-mark kind"
  four_marks_box: ", and also “Use 4 registration marks”"
  columns_with_marks: ["File", "Sheets", "X, mm", "Y, mm", "Size, mm"]
  without_marks: "Each picture in the folder {folder} is one sheet. Design Space prints it with marks of its own."
  steps_without_marks:
    - "Upload the PNG as a Print Then Cut image, and remove nothing from it."
    - "Give it the size in the table: Design Space may bring it in at another."
    - "Choose {paper} paper, leave bleed on, print on card at actual size, and cut. Try plain paper first."
  columns_without_marks: ["File", "Sheets", "Size, mm", "Size, inches"]

cut:
  heading: "Cut"
  heading_if_whole: "The sheets"
  too_big: "Boards, pads and pieces too big for the {cutter} are on plain sheets, to cut by hand: {names}."
  by_hand: "Cut from the face side. With a knife, stop each cut short of the paper’s edge, so that the marks stay until the last one."
  columns: ["Pieces", "Number", "Size,\u00a0mm", "Where", "What to do"]
  sheet: "{file}, sheet\u00a0{sheets}"
  sheets: "{file}, sheets\u00a0{sheets}"

works:
  marks: "Cut along the marks."
  shape: "Cut along the dashed outline."
  hexes: "Cut along the dashed lines, which run straight in three directions. The triangles are waste."
  page: "Leave whole."
  tiles: "Trim and join, as below."
  unmarked: "Cut along the edges."
  by_machine: "Cut by machine."

then:
  folding: "Then fold, as below."
  is_sticker: "Stick one on each side of a blank die."
  is_coin: "Stick them on the two sides of a piece of thick card, and trim it."
  takes_second_layer: "Glue them to scrap card, and they are easier to pick up."
  glue_back: "Glue each back behind its face."

fold:
  heading: "Fold and glue"
  heading_if_flat: "Join"
  tiles_share: "Parts that share a sheet are in order, row by row."

steps:
  tiles:
    - "Trim each part to its marks."
    - "Lay them out as in the picture. The numbers are those of the sheets."
    - "Start at the top left. Glue each part over the strip on its neighbour, up to the dashed line."
  standee:
    - "Cut out the strip."
    - "Fold it on the three dotted lines, picture outwards."
    - "Glue the hatched foot, press the other onto it, and stand it up."
  die:
    - "Cut it out in one piece, with its tabs."
    - "Fold on every dotted line, pictures outwards."
    - "Glue each hatched tab inside the face that it meets. Close the last face like a lid."
  folds:
    - "Cut round the edge only."
    - "Lay a ruler on each dotted line, and run an empty pen along it."
    - "Fold on those lines."
