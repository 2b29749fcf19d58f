# How the studio's panel shows each key of a layer, in this order. A key that is `usual` shows even when it isn't set.
# `control` is given where it doesn't follow from how the key is read. `words` are the labels of a key's choices.
content:
  text: {label: Text, control: prose}
  markdown: {label: Text, control: prose}
  image: {label: Picture, control: picture}
  icon: {label: Icon, control: icon}
  qr: {label: Address, control: words}
  background: {label: Colour}
  path: {label: Shape, control: outline}
  use: {label: Layout, control: layout}
  cells: {label: Layout, control: layout}
  piece: {label: Component, control: component}
  item: {label: Which one, control: item, usual: true}
  side: {label: Side, usual: true}
  with: {label: Given values, usual: true}
  let: {label: Names, control: names}
  fit: {label: Fit, usual: true, words: {contain: Show it all, cover: Fill the box, stretch: Stretch}}
  focus: {label: Keep in view, control: focus, usual: true}
  crop: {label: Crop, control: crop}
  slice: {label: One part, control: slice}
  bleed: {label: Bleed, words: {mirror: Mirror the edges, none: As it is}}
  sides: {label: Sides, usual: true}
  points: {label: Points, usual: true}
  inner: {label: Plumpness, usual: true}
  along: {label: Curve, control: curve}
  turn: {label: Turn along it, usual: true}
Which cards:
  if: {label: Show when, control: condition, usual: true}
  for: {label: Repeat, control: repeat, usual: true}
Look:
  style: {label: Text style, control: style}
  font: {label: Font, control: font, usual: true}
  size: {label: Size, unit: pt, usual: true}
  min_size: {label: Shrinks to, unit: pt, usual: true}
  color: {label: Colour, usual: true}
  bold: {label: Bold, usual: true}
  italic: {label: Italic, usual: true}
  weight:
    label: Weight
    control: choice
    words: {100: Thin, 200: Extra light, 300: Light, 400: Regular, 500: Medium, 600: Semibold, 700: Bold, 800: Extra bold, 900: Black}
  case: {label: Letters, words: {upper: CAPITALS, lower: small letters, small-caps: Small capitals, none: As typed}}
  tracking: {label: Letter spacing}
  leading: {label: Line spacing, unit: ×}
  align:
    label: Align
    usual: true
    words: {center: Centre, justify: Justified, start: At the start, end: At the end, stretch: Full width, baseline: On one baseline}
  valign: {label: Vertically, usual: true}
  markup: {label: Formatting, usual: true}
  icon_size: {label: Icons' size, control: choice, words: {80%: Smaller, 100%: Usual, 125%: Larger, 150%: Large, 200%: Double}}
  icon_color: {label: Icons' colour}
  outline: {label: Outline, control: letter-outline}
  features:
    label: Letter forms
    control: features
    words: {onum: Old-style figures, lnum: Level figures, tnum: Figures of one width, frac: Fractions, dlig: More ligatures, -liga: No ligatures, ss01: Alternative letters}
  quotes: {label: Curly quotes}
  hyphenate: {label: Hyphenate}
  paragraph_gap: {label: Paragraph gap, unit: mm}
  columns: {label: Text columns, control: number}
  column_gap: {label: Column gap, unit: mm}
  direction: {label: Direction, words: {auto: By its letters, ltr: Left to right, rtl: Right to left}}
  overhang: {label: May run off}
  fill: {label: Fill, usual: true}
  stroke: {label: Line, usual: true}
  stroke_width: {label: Line width, unit: mm, usual: true}
  dash: {label: Dashes, control: dash}
  cap: {label: Line ends, words: {butt: Flat, round: Round, square: Square}}
  join: {label: Line corners, words: {miter: Sharp, round: Round, bevel: Cut off}}
  radius: {label: Corners, control: corners, unit: mm, usual: true}
  recolor: {label: Swap colours, control: swaps}
  keep_pixels: {label: Leave photos}
  opacity: {label: Opacity}
  shadow: {label: Shadow, control: shadow}
  blend: {label: Blend}
  mask: {label: Cut to, control: mask, words: {circle: A circle, hex: A hexagon, hex-flat: A flat hexagon}}
  clip: {label: Cut at its box, usual: true}
Place:
  box: {label: Box, usual: true}
  rect: {label: Box}
  ellipse: {label: Box}
  polygon: {label: Box}
  star: {label: Box}
  width: {label: Width, unit: mm}
  height: {label: Height, unit: mm}
  grow: {label: Takes room, control: choice, words: {0: As needed, 1: What is left, 2: A double share, 3: A triple share}}
  min_width: {label: Least width, unit: mm}
  min_height: {label: Least height, unit: mm}
  max_width: {label: Most width, unit: mm}
  max_height: {label: Most height, unit: mm}
  gap: {label: Gap, unit: mm, usual: true}
  padding: {label: Margin inside, control: edges, unit: mm, usual: true}
  justify: {label: Spread, usual: true, words: {start: From the start, center: In the middle, end: From the end, space-between: Evenly}}
  wrap: {label: Several lines}
  rotate: {label: Turn, unit: °, usual: true}
  flip: {label: Mirror, words: {x: Left to right, y: Top to bottom, none: "No"}}
