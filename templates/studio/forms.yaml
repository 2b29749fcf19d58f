# The studio's forms. A field edits the value at its `path`, with one of the controls in page/studio/form.js.
# It is shown only `if` one of those paths has a value, and `unless` one has. `adds` names an entry of additions.yaml.

# Paths start at the component.
component:
  - {label: Name, path: [name], control: words, unset: What players call it}
  - {label: Size, path: [size], control: size, if: [size, face]}
  - label: Shape
    path: [shape]
    control: choice
    choices: {circle: Circle, hex: "Hex, point up", hex-flat: "Hex, flat top"}
    unset: Rectangle
    if: [size]
    unless: [standee, grid, map]
  - {label: Corners, path: [corner], control: number, unset: "0", about: "The radius of its rounded corners, in mm", if: [size], unless: [shape, standee, die]}
  - {label: Face, path: [face], control: choice, choices: layouts, if: [size]}
  - {label: Back, path: [back], control: choice, choices: layouts, unset: None, if: [size], unless: [die]}
  - {label: Copies, path: [copies], control: number, unset: "1", about: How many times the whole component is in the box}
  - {label: Die, path: [die], control: choice, choices: {fold: A cube to fold, stickers: Stickers}, if: [die]}
  - {label: Rows, path: [grid, rows], control: grid, if: [grid]}
  - {label: Columns, path: [grid, columns], control: grid, if: [grid]}
  - {label: Cell size, path: [grid, size], control: grid, if: [grid]}
  - label: Cell shape
    path: [grid, shape]
    control: grid
    choices: {square: Square, hex: "Hex, point up", hex-flat: "Hex, flat top"}
    if: [grid]
  - {label: Place size, path: [map, size], control: text, if: [map]}
  - label: Place shape
    path: [map, shape]
    control: choice
    choices: {circle: Circle, hex: "Hex, point up", hex-flat: "Hex, flat top"}
    unset: Rectangle
    if: [map]
  - label: More
    control: more
    fields:
      - {label: Order, path: [order], control: choice, choices: {shuffle: Shuffled}, unset: As in the table, about: The order on the printed sheets, if: [items], unless: [grid, map, die]}
      - {label: Counted as, path: [counted], control: noun-forms, unset: "card, cards", about: "What the rulebook's contents call one of them, and several"}
      - {label: Folds, path: [folds], control: folds, unset: Not at all, if: [size], unless: [die, standee]}
      - {label: Made of, path: [stock], control: words, unset: As pnp advises, about: For the assembly page and the print shop}
      - {label: Safe zone, path: [safe], control: number, unset: Usual, about: "How far text must stay from the cut, in mm", if: [size]}
      - {label: Is printed, path: [printed], control: flag, unset: "true", about: Untick it for something to buy or find, if: [size]}
      - {label: In the box, path: [in_box], control: flag, unset: "true", about: Untick it for a sell sheet or a feedback form}
      - {label: Stands up, path: [standee], control: flag, about: It is printed as a strip that folds into a tent, if: [size], unless: [die, grid, map, shape]}
      - {label: Written on, path: [pad], control: flag, about: It is printed on plain paper, if: [size], unless: [die, standee]}
      - {label: Own sheets, path: [own_sheets], control: flag, about: "It gets a file of its own, as for sticker paper", if: [size]}

# What the Design tab's panel has of the game, beneath the component.
summary:
  - {label: Title, path: [title], control: words}
  - {label: Colours, path: [colors], control: colors}

# The Game tab's sections.
game:
  About the game:
    - {label: Title, path: [title], control: words}
    - {label: Players, path: [players], control: text, unset: such as 2-4}
    - {label: Minutes, path: [minutes], control: text, unset: such as 20-30}
    - {label: Version, path: [version], control: text, unset: such as 1.0, about: It is printed in the margin of every sheet}
    - {label: Credits, path: [credits], control: prose, unset: "Who made it, and on what terms it is shared"}
  Languages:
    - {path: [languages], control: languages}
  Box and set-up:
    - {label: Box, path: [box], control: switch, adds: box, opens: {Lid: box.face, Side: box.side, Bottom: box.back}, about: A lid and a tray}
    - {label: Inside, path: [box, size], control: text, unset: Just fits the game, about: "Width, height and depth, such as 200x140x40mm", if: [box]}
    - {label: Set-up, path: [table], control: switch, adds: table, opens: {Lay it out: table}, about: "Where things lie before the first turn, for the rules and online tables"}
    - {label: Table size, path: [table, size], control: text, if: [table]}
  Colours:
    - {path: [colors], control: colors}
    - {label: Text, path: [style, ink], control: color, about: Of the rulebook and the stock designs}
    - {label: Headings, path: [style, accent], control: color, about: Of the rulebook and the stock designs}
    - {label: Panels, path: [style, tint], control: color, about: Of the rulebook and the stock designs}
  Fonts:
    - {label: Text, path: [style, font], control: choice, choices: fonts, unset: Usual}
    - {label: Headings, path: [style, heading_font], control: choice, choices: fonts, unset: Usual}
    - {label: Title, path: [style, title_font], control: choice, choices: fonts, unset: Usual}
    - {path: [fonts], control: fonts}
  Rulebook:
    - {label: Rulebook, path: [rules], control: switch, adds: rules}
    - {label: Look, path: [style, look], control: choice, choices: {classic: Classic, modern: Modern, playful: Playful}, unset: Plain}
    - {label: Columns, path: [style, columns], control: choice, choices: {2: Two, 3: Three}, unset: One}
    - {label: Text size, path: [style, size], control: number, unset: "10.5", about: In points}
    - {label: Shop's page, path: [style, trim], control: size, unset: The paper's size, about: The size of the pages for a print shop}
    - {label: Cover, path: [style, cover], control: switch, adds: cover, opens: {Design it: style.cover}}
    - {label: Back cover, path: [style, back_cover], control: switch, adds: back_cover, opens: {Design it: style.back_cover}}
    - {label: Background, path: [style, page], control: switch, adds: page, opens: {Design it: style.page}}
    - path: [booklets]
      control: names
      adds: booklets
      button: Add a booklet
      fields: [{path: [name], control: words}]
  Keywords and symbols:
    - {control: note, about: "A keyword takes its style wherever it stands. A symbol is text, such as {G}, that prints as an icon."}
    - path: [keywords]
      control: names
      adds: keywords
      button: Add a keyword
      fields: [{path: [], control: choice, choices: styles}]
    - path: [symbols]
      control: names
      adds: symbols
      button: Add a symbol
      fields: [{path: [], control: icon}]
    - {path: [icons], control: icons}
  Printed words:
    - {control: note, about: "pnp prints these itself. Type your own to change one."}
    - {label: Rules, path: [words, rules], control: wording, unset: As usual}
    - {label: Players, path: [words, players], control: wording, unset: As usual}
    - {label: Minutes, path: [words, minutes], control: wording, unset: As usual}
    - label: The rulebook's boxes
      control: more
      fields:
        - {label: Example, path: [words, box_example], control: wording, unset: As usual}
        - {label: Note, path: [words, box_note], control: wording, unset: As usual}
        - {label: Tip, path: [words, box_tip], control: wording, unset: As usual}
        - {label: Important, path: [words, box_important], control: wording, unset: As usual}
        - {label: Warning, path: [words, box_warning], control: wording, unset: As usual}
  Text styles:
    - path: [styles]
      control: names
      adds: styles
      button: Add a style
      fields:
        - {label: Font, path: [font], control: choice, choices: fonts, unset: The text's}
        - {label: Size, path: [size], control: text, unset: The text's}
        - {label: Colour, path: [color], control: color}
        - {label: Bold, path: [bold], control: flag}
        - {label: Italic, path: [italic], control: flag}
  Optional rules:
    - path: [variants]
      control: names
      adds: variants
      button: Add an optional rule
      fields: [{path: [], control: prose}]

# Paths start at the claim.
claim:
  - {label: Of, path: [of], control: picks, choices: sources}
  - {label: Only where, path: [where], control: conditions, button: Add a condition}
  - {label: For each, path: [per], control: picks, choices: columns, unset: All together, about: Makes the whole claim once for each group}
  - {label: Sorted by, path: [by], control: picks, choices: columns, unset: Nothing, if: [by, share, backs]}

# The fields of each thing that a claim may state.
statements:
  count: [{label: There are, path: [count], control: amounts, unset: "12, 10-14 or 12+"}]
  share: [{label: The shares, path: [share], control: amounts, unset: 50% or 1/3}]
  sum: [{label: The total of, path: [sum], control: measures}]
  distinct: [{label: Different values of, path: [distinct], control: measures}]
  unique: [{label: No two share, path: [unique], control: picks, choices: columns}]
  every: [{label: In every one, path: [every], control: formula, button: Add a condition}]
  copies: [{label: Times printed, path: [copies], control: text}]
  backs: [{label: The backs, path: [backs], control: choice, choices: {same: all look the same, differ: differ}}]
  hidden:
    - {label: Keeps secret, path: [hidden], control: picks, choices: columns}
    - {label: In any order, path: [any_order], control: flag, about: Tick it if no player will cut the sheets}
  supplied:
    - {label: Each needs its, path: [supplied, needs], control: choice, choices: columns}
    - {label: From, path: [supplied, from], control: choice, choices: sources}
    - {label: By their, path: [supplied, field], control: choice, choices: supplied_columns}
    - {label: Times over, path: [supplied, times], control: number, unset: "1"}
  fits: [{label: Fits a cell of, path: [fits], control: choice, choices: boards}]
  steps:
    - {label: Steps, path: [steps, number], control: text, unset: The same for all}
    - {label: To a place where, path: [steps, to], control: conditions, button: Add a condition}
    - {label: Only through, path: [steps, through], control: conditions, button: Add a condition}
    - {label: Diagonally too, path: [steps, diagonals], control: flag}
  connected: [{label: All are joined, path: [connected], control: flag, keeps_false: true}]
  links: [{label: Links of each, path: [links], control: text, unset: 2 or 2-4}]

# What a new claim may state. $kind, $number and $text stand for a column of that sort, and $board for a board.
# Its numbers are filled in from the table.
new_claims:
  How many there are: {count: 0}
  How many there are of each kind: {by: $kind, count: {}}
  There are equally many of each kind: {by: $kind, count: 0}
  Each kind's share: {by: $kind, share: {}}
  What a column adds up to: {sum: {$number: 0}}
  How many different values a column has: {distinct: {$kind: 0}}
  No two are the same: {unique: $text}
  Something is true of every one: {every: $number >= 0}
  How many times it is printed: {copies: 1}
  The backs are the same, or differ: {backs: same}
  Nothing gives a secret away: {hidden: $kind}
  There are enough pieces for each: {supplied: {needs: $text}}
  The pieces fit a board's cells: {fits: $board}
  How far places are from others: {steps: {}}
  All places are joined: {connected: true}
  How many links each place has: {links: 1+}

odds:
  - {label: From, path: [of], control: choice, choices: components}
  - {label: Only among, path: [among], control: values, button: Add a condition}
  - {label: Draw or roll, path: [draw], control: number}
  - {label: To get, path: [how], control: choice, choices: {at_least: at least, exactly: exactly, at_most: at most}}
  - {label: How many, path: [number], control: number}
  - {label: Where, path: [where], control: values, button: Add a condition}

# Offered by name. Any other code may be typed.
languages: [ar, cs, da, de, el, en, es, fi, fr, he, hu, it, ja, ko, nl, "no", pl, pt, pt-BR, ro, ru, sv, tr, uk, zh]
