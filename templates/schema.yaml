# What editors show for each key. The keys themselves come from the code that reads them.
game:
  format: Write 2.
  cells: A workbook's cells print as their values, or as shown in the spreadsheet.
  count: The column of copies. auto also takes qty, quantity and copies; ask takes none unasked.
  id: What a missing id is made from, a hash of the content or the title.
  sources: Where a file comes from on the web, for pnp pull.
  extends: The folder of a base game, whose colours, fonts, styles, icons, layouts and tables this one gets.
  title: The game's name.
  version: Any text, such as 1.10. Layouts and rulebooks print it as game.version.
  credits: Who made the game, and on what terms it is shared. A release prints it on its first page.
  playtest: Claims about how the game plays.
  variants: Optional rules, each a name with a sentence that describes it.
  languages: Codes such as en and ru. Default [en].
  players: 4, 2-4 or [2, 4].
  host: With true, one more person runs the game, besides the players.
  minutes: 10 or 7-10.
  colors: 'Names for "#rrggbb", or for {rgb, cmyk}.'
  fonts: Names for your own TTF, OTF, WOFF or WOFF2 files, or for installed fonts.
  icons: A folder of pictures or an Iconify JSON set, or a list of them.
  style: The colours and type of rulebooks and boxes.
  styles: Named sets of text keys, for layers, spans and keywords.
  keywords: Words that always take a style, each with its style's name.
  symbols: Text that stands for an icon, each with the icon's name or file.
  tables: Items that aren't printed. Expressions read them with rows(NAME).
  components: What is printed, by name.
  claims: The numbers of the rules, which pnp proves.
  rules: The rulebook's Markdown file, or {file, encoding}.
  booklets: Other documents, each {name, text}. One with `optional` true is marked so on the assembly page.
  box: The lid and the tray, as {face, side, back, size}.
  table: The game as it is set up, as {size, face}.
  bands: Paper bands for the box target, each {of, per}.
component:
  name: What players call it.
  size: 63x88mm, 2.5x3.5in, page, or a preset such as poker or mini.
  items: A YAML, JSON, CSV, TSV, XLSX or ODS file, a glob, or a list.
  face: The name of a layout.
  back: The name of a layout.
  shape: rectangle, circle, hex, hex-flat, path data or an SVG file.
  order: written, shuffle or {keep, seed}.
  copies: Prints the whole component several times.
  safe: How far text must stay from the cut, in mm.
  stock: Advice for the assembly page.
  pad: One-sided sheets that get written on.
  counted: What it is called after a number, as in [card, cards]. A rulebook's contents use it.
  corner: The radius of its rounded corners, in mm.
  own_sheets: At home it shares no sheet and gets a file of its own, as for stickers.
  standee: Folds up to stand.
  map: Makes it a board, whose items are its places.
  folds: Its creases, as a path in mm.
  die: Its items are the faces of a die, to fold or as stickers.
  printed: false is for cubes, a bag or a pencil.
  in_box: false is for a sell sheet or a form, which gets a file of its own.
  grid: Makes it a board, whose items are its cells.
  sheet: The sheet of a workbook, or a list of sheets.
  encoding: That of a text file which is not UTF-8, such as windows-1251 or mac-roman.
  delimiter: What stands between the cells of a CSV file.
  decimal: '"," or ".": the sign that starts a fraction.'
  count: The column of copies, or auto.
  cells: A workbook's cells print as their values, or as shown in the spreadsheet.
  id: What a missing id is made from, a hash of the content or the title.
  header: The row of column names, as in 3, or two rows, as in 3-4.
  hidden_rows: Whether a workbook's hidden rows are items.
  total_rows: Whether rows that may be totals are items.
  heading_rows: Whether rows that may be headings or notes are items.
  side_notes: skip leaves out cells under no column name.
  struck_rows: Whether a workbook's rows that are struck out are items.
  nameless_rows: Whether rows with no name and little else are items.
  merged_cells: Whether a cell that is merged across goes to the first column, or to each.
  failed_formulas: print takes a formula that failed, or was never worked out, as it stands.
  untranslated: The fields that are meant to print the same in every language.
map:
  size: A place's size.
  shape: A place's shape, written as a component's is.
  face: The layout of a place.
  links: A table whose rows have from and to, and may have length and bend.
  link_face: The layout of a link, in the board's own mm.
  along: A path that the places are spread along, as data or art/board.svg#road.
playtest:
  ends: The share of games that finish, as in 100%.
  turns: How many turns a game takes, as in 20-60.
  fair: How far a seat's share of the wins may be from equal, as in 5%.
  notes: A range for each figure that play records, by its name.
  variants: Claims about the game with a variant on, by the variant's name.
  bots: A bot's name, or a list of them, seat by seat.
claim:
  of: A component or table, or a list of them.
  where: An expression that picks items.
  per: Repeats the claim inside each group.
  by: Splits the items by a field.
  count: 420, 1-4, 144+, or a number for each kind.
  share: 50% or 1/3 for each kind.
  sum: What each field adds up to.
  distinct: How many values each field takes.
  unique: A field that no two items share.
  every: An expression that is true of each item.
  hidden: A field that changes neither side.
  any_order: The order of the cards may give the hidden field away.
  connected: A way leads between any two of the places.
  links: How many links each place has, as in 2-4.
  fits: The board whose cells the pieces must fit.
layer:
  box: x, y, width and height, in mm from the top left.
  column: Layers placed one below another, as CSS flexbox does.
  row: Layers placed side by side, as CSS flexbox does.
  trail: Layers spread along a path, each in the middle of an equal share of it.
  turn: Turns a trail's layers with its path.
  polygon: The box of a regular polygon, with a corner at the top.
  sides: How many sides the polygon has.
  star: The box of a star, with a point at the top.
  points: How many points the star has.
  inner: How far out a star's hollows lie, from 0 to 1.
  qr: The text or address that a QR code holds.
  gap: Between a stack's children, in mm.
  padding: One to four lengths inside a stack, clockwise from the top.
  justify: Where a stack's children lie along it.
  wrap: Lets a stack start a new line when one is full.
  width: In a stack, in mm or per cent. By default the content's.
  height: In a stack, in mm or per cent. By default the content's.
  min_width: The least width that a stack may give it.
  min_height: The least height that a stack may give it.
  max_width: The most width that a stack may give it.
  max_height: The most height that a stack may give it.
  grow: Its share of the room that a stack has left.
  fill: "A colour, none, {linear: [STOPS], angle: 180} or {radial: [STOPS]}."
  stroke: A colour or a gradient for the outline.
  radius: One length, or four clockwise from the top left.
  flip: Mirrors it left to right (x) or top to bottom (y).
  mask: circle, hex, hex-flat, SVG path data, or a file whose alpha cuts it.
  shadow: "{offset: [x, y], blur: mm, color: COLOUR}"
  blend: How it mixes with what lies beneath, as CSS mix-blend-mode.
  crop: The part of the art to draw, as in [10%, 0, 80%, 50%].
  focus: The point of a picture that stays in view, as in [50%, 20%].
  bleed: mirror reflects the picture's edges out into the bleed.
  if: A bare expression.
  for: n in range(3)
  size: In points.
  min_size: The text shrinks to this before it overflows.
  font: serif, sans, mono, display, narrow, or one of the game's fonts.
  markup: Reads **bold**, *italic*, :icon-name:, [words]{style}, and the game's keywords and symbols.
  markdown: A Markdown file, or Markdown text such as a field's.
  style: One of the game's styles. The layer's own keys win.
  weight: 100 to 900. Regular is 400, and bold is 700.
  case: Capitals, small letters or small capitals, by the language's rules.
  features: OpenType features, as in [onum, ss01, -liga].
  outline: "{color: COLOUR, width: mm}, round the outside of the letters."
  keep_pixels: Art that color or recolor can't change prints as it is.
  quotes: Prints the language's own quotes and dashes in place of those typed.
  overhang: The text is meant to run off the piece.
  along: SVG path data, in mm, for a text's baseline or a trail to follow. A trail also takes art/board.svg#road.
  columns: How many columns the text is shared among.
  column_gap: Between columns, in mm.
  paragraph_gap: Between paragraphs, in mm.
  icon_size: Of icons in the text, as in 150% or 4mm.
  icon_color: Of icons in the text. By default the text's.
  direction: Which way paragraphs run. auto goes by each one's first letter.
style:
  ink: The colour of a rulebook's text.
  accent: The colour of its headings and list marks.
  tint: The colour behind its examples and tables' heads.
  look: Its type, headings, boxes and page numbers. plain, classic, modern or playful.
  columns: How many columns its pages have, from 1 to 3.
  cover: A layout for the rulebook's whole first page.
  back_cover: A layout for the rulebook's whole last page.
  page: A layout beneath every other page. It sees page.number and page.section.
choices:
  look: [plain, classic, modern, playful]
  backs: [same, differ]
  shift: [even, odd]
