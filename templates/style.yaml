# How rulebooks and booklets look. `style` in game.yaml overrides any of these.
ink: "#211d1b"      # text
accent: "#c9341f"   # headings and list marks
tint: "#f6e6bf"     # behind examples and table headings
font: serif
title_font: serif
heading_font: display
size: 10.5
trim: page          # the printed rulebook's size for `press`; `page` is the paper's
gutter: 3           # its extra margin at the spine, in mm
look: plain         # or classic, modern or playful; looks.yaml has their fonts
columns: 1
cover: ""           # a layout for the rulebook's first page
back_cover: ""      # and for its last
page: ""            # a layout beneath every other page
