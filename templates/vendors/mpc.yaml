# Sizes and limits are from MPC Project Helper's copy of the catalogue: `width`, `height` and `maxCards` in unit.json,
# at commit 7a54278 of github.com/North101/mpc_project_helper. It counts hundredths of an inch, so the pixels are three
# times its figures. No order has confirmed them.
name: MakePlayingCards
target: png
dpi: 300
# 36 pixels
bleed: 0.12in
safe: 0.12in
pages: copies
order: [face, back]
names: {face: "fronts/{number:03}-{item}", back: "backs/{number:03}-{item}"}
# `most` is the largest deck that it makes.
products:
  Poker: {size: poker, pixels: [822, 1122], most: 612}
  Game Cards 63 x 88 mm: {size: euro-poker, pixels: [816, 1110], most: 612}
  Bridge: {size: bridge, pixels: [747, 1122], most: 612}
  US Game: {size: us-game, pixels: [732, 1101], most: 300}
  Skat: {size: 2.32x3.58in, pixels: [768, 1146], most: 612}
  Trump: {size: 2.44x3.93in, pixels: [804, 1251], most: 440}
  Tarot: {size: tarot, pixels: [897, 1497], most: 160}
  Mini: {size: mini, pixels: [597, 822], most: 252}
  Mini American: {size: 41x63mm, pixels: [555, 816], most: 270}
  Mini European: {size: 44x67mm, pixels: [591, 864], most: 252}
  Micro: {size: micro, pixels: [447, 597], most: 360}
  Domino: {size: domino, pixels: [597, 1122], most: 288}
  Business: {size: business, pixels: [672, 1122], most: 273}
  Jumbo: {size: 3.5x5in, pixels: [1122, 1572], most: 105}
  Big: {size: 3.5x5.75in, pixels: [1122, 1797], most: 92}
  Photo Size: {size: 4x6in, pixels: [1272, 1872], most: 180}
  Giant: {size: 5x7in, pixels: [1572, 2172], most: 100}
  Small Square: {size: 2in, pixels: [672, 672], most: 480}
  Square 2.5 in: {size: 2.5in, pixels: [822, 822], most: 240}
  Square 2.75 in: {size: 70mm, pixels: [897, 897], most: 612}
  Square: {size: square, pixels: [1122, 1122], most: 156}
  Circle: {size: 3.5in, shape: circle, pixels: [1122, 1122], most: 156}
  Small Hex: {size: 2.2in, shape: hex-flat, pixels: [846, 732], most: 560}
  Medium Hex: {size: 2.6in, shape: hex-flat, pixels: [972, 840], most: 480}
