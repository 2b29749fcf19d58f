# What the studio's forms add to game.yaml. $name is what the designer typed, and $key a free key made from it.
# A setting or a file that the game has already is kept, so what is switched off and on again comes back as it was.
box:
  label: a box
  settings: {box: {face: box-lid}}
  files: {layouts/box-lid.yaml: studio/starters/cover.yaml}
cover:
  label: a cover
  settings: {style: {cover: rules-cover}}
  files: {layouts/rules-cover.yaml: studio/starters/cover.yaml}
back_cover:
  label: a back cover
  settings: {style: {back_cover: rules-back-cover}}
  files: {layouts/rules-back-cover.yaml: studio/starters/back-cover.yaml}
page:
  label: a background for the pages
  settings: {style: {page: rules-page}}
  files: {layouts/rules-page.yaml: studio/starters/page.yaml}
table:
  label: a set-up
  settings: {table: {size: 600x400mm, face: set-up}}
  files: {layouts/set-up.yaml: studio/starters/set-up.yaml}
rules:
  label: a rulebook
  settings: {rules: rules.md}
  files: {rules.md: studio/rules.md}
booklets:
  label: a booklet
  settings: {booklets: {$key: {name: $name, text: $key.md}}}
  files: {$key.md: studio/starters/booklet.md}
styles:
  label: a text style
  settings: {styles: {$key: {bold: true}}}
keywords:
  label: a keyword
  settings: {keywords: {$name: keyword}, styles: {keyword: {bold: true}}}
symbols:
  label: a symbol
  settings: {symbols: {$name: star}}
variants:
  label: an optional rule
  settings: {variants: {$key: $name}}
