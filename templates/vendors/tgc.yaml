# Sizes and pixels are from Templative's table of The Game Crafter's products: src/shared/componentInfo.js
# in github.com/templative/templative-electron. No order has confirmed them.
name: The Game Crafter
target: png
dpi: 300
bleed: 0.125in
safe: 0.125in
# `designs` writes each design once, with its quantity in the name; `copies` writes every copy.
pages: designs
order: [face, back]
names: {face: "{item}[face,{quantity}]", back: "{item}[back]"}
# `size` and `shape` are as a component's, and `pixels` is the whole picture, with the piece in its middle.
products:
  # Cards
  Poker Deck: {size: poker, pixels: [825, 1125]}
  Euro Poker Deck: {size: euro-poker, pixels: [825, 1125]}
  Bridge Deck: {size: bridge, pixels: [750, 1125]}
  US Game Deck: {size: us-game, pixels: [750, 1125]}
  Mint Tin Deck: {size: 52x87mm, pixels: [750, 1125]}
  Tarot Deck: {size: tarot, pixels: [900, 1500]}
  Jumbo Deck: {size: jumbo, pixels: [1125, 1725]}
  Mini Deck: {size: mini, pixels: [600, 825]}
  Micro Deck: {size: micro, pixels: [450, 600]}
  Domino Deck: {size: domino, pixels: [600, 1125]}
  Business Deck: {size: business, pixels: [675, 1125]}
  Euro Square Deck: {size: 70mm, pixels: [900, 900]}
  Small Square Deck or Medium Square Tile: {size: 2.5in, pixels: [825, 825]}
  Square Deck or Large Square Tile: {size: square, pixels: [1125, 1125]}
  Circle Deck: {size: 3.5in, shape: circle, pixels: [1125, 1125]}
  Hex Deck or Large Hex Tile: {size: 3.25in, shape: hex-flat, pixels: [1200, 1050]}
  # Tiles and chits
  Small Square Chit: {size: 0.5in, pixels: [225, 225]}
  Medium Square Chit: {size: 0.75in, pixels: [300, 300]}
  Large Square Chit: {size: 1in, pixels: [375, 375]}
  Mini Square Tile: {size: 1.25in, pixels: [450, 450]}
  Small Square Tile: {size: 2in, pixels: [675, 675]}
  Domino Chit: {size: 1x2in, pixels: [375, 675]}
  Strip Chit: {size: 1x3in, pixels: [375, 975]}
  Domino Tile: {size: 2x4in, pixels: [675, 1275]}
  Small Circle Chit: {size: 0.5in, shape: circle, pixels: [225, 225]}
  Medium Circle Chit: {size: 0.75in, shape: circle, pixels: [300, 300]}
  Large Circle Chit: {size: 1in, shape: circle, pixels: [375, 375]}
  Mini Circle Tile: {size: 1.25in, shape: circle, pixels: [450, 450]}
  Mini Hex Tile: {size: 1.08in, shape: hex-flat, pixels: [450, 450]}
  Small Hex Tile: {size: 1.75in, shape: hex-flat, pixels: [675, 600]}
  Medium Hex Tile: {size: 2.2in, shape: hex-flat, pixels: [825, 750]}
  # Mats and boards
  US Game Mat: {size: 3.25x4.5in, pixels: [1050, 1425]}
  Postcard Mat: {size: 6x4in, pixels: [1875, 1275]}
  Small Square Mat or Board: {size: 4in, pixels: [1275, 1275]}
  Quarter Mat or Board: {size: 5in, pixels: [1575, 1575]}
  Square Mat or Board: {size: 8in, pixels: [2475, 2475]}
  Large Square Mat or Board: {size: 10in, pixels: [3075, 3075]}
  Sliver Mat or Board: {size: 2x8in, pixels: [675, 2475]}
  Strip Mat or Board: {size: 2x10in, pixels: [675, 3075]}
  Domino Mat or Board: {size: 4x8in, pixels: [1275, 2475]}
  Skinny Mat or Board: {size: 4x10in, pixels: [1275, 3075]}
  Half Mat or Board: {size: 5x10in, pixels: [1575, 3075]}
  Small Bi-Fold Mat: {size: 5.5x7in, pixels: [1725, 2175]}
  Small Quad-Fold Mat: {size: 7x11in, pixels: [2175, 3375]}
  Quad-Fold Mat: {size: 11x17in, pixels: [3375, 5175]}
  Big Mat: {size: 10x16in, pixels: [3075, 4875]}
  Accordion Board: {size: 8x16in, pixels: [2475, 4875]}
  Medium Game Mat: {size: 24x14in, pixels: [7275, 4275], sides: 1}
  Bi-Fold Board: {size: 9x18in, pixels: [2775, 5475], sides: 1}
  Medium Six-Fold Board: {size: 16in, pixels: [4875, 4875], sides: 1}
  Quad-Fold Board: {size: 18in, pixels: [5475, 5475], sides: 1}
  Large Quad-Fold Board: {size: 20in, pixels: [6075, 6075], sides: 1}
  Six-Fold Board: {size: 27x18in, pixels: [8175, 5475], sides: 1}
  # The one box whose picture is a single panel. The source doesn't say where the others' panels lie.
  Large Stout Box Front: {size: 11in, pixels: [3450, 3450], sides: 1}
