# Frozen: this game uses every feature of format 1, and every later release must build it as it stands.
format: 1
title: {en: Format One, ru: Первый формат}
languages: [en, ru]
players: [2, 4]
minutes: 5-10
colors:
  ink: "#1b1b1b"
  sea: {rgb: "#1d4e6b", cmyk: [90, 55, 30, 20]}
  gold: "#e5a62e"
  pale: "#fe9"
fonts:
  square: fonts/square.ttf
  family: {regular: fonts/square.otf, bold: fonts/square.ttf, italic: fonts/square.otf, bold_italic: fonts/square.ttf}
icons: [sets/bars.json, {file: sets/marks, credit: Marks of our own}]
style: {ink: ink, accent: sea, tint: pale, font: sans, title_font: serif, heading_font: display, size: 10, trim: a5, gutter: 4}
words: {players: {en: Sailors}}

tables:
  words: data/words.ods
  suits: {items: [{id: sun, tint: gold}, {id: sea, tint: sea}]}

components:
  cards:
    name: {en: Cards, ru: Карты}
    size: poker
    items: data/cards-*.yaml
    order: {keep: suit, seed: 7}
    face: everything
    back: "back-{{ suit }}"
    safe: 3
    stock: {en: Use thick card., ru: Возьмите плотный картон.}
  letters:
    size: 1.2x1.2in
    items: {en: data/letters.en.tsv, ru: data/letters.ru.csv}
    encoding: {en: utf-8, ru: windows-1251}
    delimiter: {en: tab, ru: ";"}
    decimal: ","
    order: shuffle
    face: letter
    back: card-back
  coins: {size: 20mm, shape: circle, items: {file: data/coins.xlsx, sheet: Coins, count: qty}, face: token, back: token}
  old: {size: 20mm, items: data/coins.xlsx, sheet: Old, face: plain}
  hexes: {size: 20mm, shape: hex, items: [{icon: own, count: 3}], face: token}
  flats: {size: 20mm, shape: hex-flat, items: [{icon: mark}], face: token, copies: 2}
  shields: {size: 20x24mm, shape: art/shield.svg, face: back-sun, back: back-sea}
  flags: {size: 30x20mm, shape: M 0 0 L 30 10 L 0 20 Z, face: back-sea}
  jigsaw: {size: 25mm, items: [{each: {part: 1..2}}], face: jigsaw}
  pawns: {size: 16x26mm, standee: true, items: [{each: {color: [sea, gold]}}], face: pawn}
  slips: {size: a7, pad: true, copies: 2, items: [{title: Slip, text: ""}], face: card}
  list: {size: page, face: list}
  island:
    size: 320x120mm
    face: island
    grid: {shape: hex, size: 26mm, origin: [12, 12], shift: odd, face: cell}
    items:
      picture: |
        ~ ~ . x
        ~ . F ~
      legend: {"~": {zone: sea}, ".": {zone: pale}, F: {zone: gold}, x: none}
  field:
    size: 90x90mm
    face: plain
    grid: {size: 25mm, origin: [7.5, 7.5], face: cell}
    items: [{id: f, zone: pale, each: {row: 1..3, column: 1..3}}]

claims:
  deck: {of: cards, count: 7, unique: [title, suit, rank], distinct: {suit: 2}, sum: {rank: 9}}
  ranges: {of: [cards, coins], count: 10+}
  split: {of: cards, by: suit, count: {sun: 4, sea: 3}}
  nested: {of: cards, where: {suit: [sun]}, by: [suit, rank], count: {sun: {1: 2, 2: 2}}}
  shares: {of: cards, where: suit == "sun", per: suit, by: rank > 1, share: {yes: 50%, no: 1/2}}
  tagged: {of: cards, by: tags, count: 3-7}
  small: {of: cards, every: rank < 3, hidden: secret}
  backs: {of: cards, per: suit, backs: same}
  apart: {of: cards, by: suit, backs: differ}
  pads: {of: slips, copies: 2}
  spelling: {of: words, supplied: {from: letters, field: буква, needs: word, times: 1}}
  fitting: {of: [coins, hexes, pawns], fits: island}
  walk: {of: field, where: row == 1 and column == 1, steps: {to: {id: f-3-3}, number: 2, diagonals: true, through: zone == "pale"}}

rules: {en: rules.md, ru: rules.md}
booklets:
  host: {name: {en: Host, ru: Ведущий}, text: list.md}
bands:
  suits: {name: Suits, of: [cards], per: suit, face: band}
