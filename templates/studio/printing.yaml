# The Print dialog. A purpose lists the options that bear on it: `options` are in sight, and `more` are folded away.
# `next` says what to do with the files. A purpose with `for_each: vendor` is offered once for each vendor.
purposes:
  home:
    group: Make it yourself
    name: Home printer
    about: Sheets of cards and pieces to cut out, the rulebook, and a page on putting it all together.
    targets: [home]
    options: [paper, duplex, only, since, ink_saver, booklet]
    more: [marks, margin, bleed, back_offset, where, own_paper, dpi, all_languages]
    next:
      - Read the assembly page first. It says which paper or card each file needs.
      - Print at actual size (100%), not “fit to page”.
  cutter:
    group: Make it yourself
    name: Cutting machine
    about: Sheets to print, and the cuts for a Silhouette or a Cricut.
    targets: [home, cut]
    options: [cutter, paper, duplex, only, ink_saver]
    more: [margin, bleed, back_offset, where, booklet, own_paper, dpi, all_languages]
    next:
      - Read the assembly page first. It has the steps, and the numbers to type into the machine's software.
      - Print at actual size, and try the cut on plain paper first.
  laser:
    group: Make it yourself
    name: Laser or other cutter
    about: Sheets to print, each with an SVG of its cuts.
    targets: [home, cut]
    options: [paper, duplex, bleed, only, ink_saver]
    more: [marks, margin, back_offset, where, booklet, own_paper, dpi, all_languages]
    next:
      - Print the PDFs at actual size.
      - Open each sheet's SVG in the cutter's software. Red lines are cuts, and blue ones are creases.
  box:
    group: Make it yourself
    name: Boxes
    about: A tuck box for each deck, and the game's own box if it has one.
    targets: [box]
    options: [paper, thickness, only, ink_saver]
    more: [marks, margin, where, own_paper, dpi, all_languages]
    next:
      - Print on thin card, at actual size.
      - Cut on the dashed lines, fold on the dotted ones, and glue where it is hatched.
  press:
    group: Have it made
    name: Print shop
    about: PDF/X files in CMYK, with bleed, cutting dies and a job ticket.
    targets: [press]
    options: [only, since, icc]
    more: [where, paper, own_paper, thickness, dpi, all_languages]
    next:
      - Send the shop all the files, and ask them to read the job ticket first.
      - For a factory's quote, send parts.csv.
  vendor:
    group: Have it made
    for_each: vendor
    about: The files that this print-on-demand service takes, in its own sizes.
    options: [only, since]
    more: [where, all_languages]
    next:
      - On the vendor's site, start each product that is named here, and upload its files.
      - Look through the site's proof before you pay.
  vtt:
    group: Play online
    name: VirtualTabletop
    about: A whole table in one file, to play in a browser.
    targets: [vtt]
    options: [only]
    more: [where, dpi, all_languages]
    next:
      - Open a room at virtualtabletop.io, and add the .vtt file to its game shelf.
      - Send the room's address to the other players.
  tts:
    group: Play online
    name: Tabletop Simulator
    about: A saved object, with its pictures.
    targets: [tts]
    options: [only, base_url]
    more: [where, dpi, all_languages]
    next:
      - Copy the .json file into the simulator's Saved Objects folder.
      - Other players see the pictures only if these are on the web, at the address that you gave here.
  pcio:
    group: Play online
    name: PlayingCards.io
    about: A room in one file, to play in a browser.
    targets: [pcio]
    options: [only]
    more: [where, dpi, all_languages]
    next:
      - Start a room at playingcards.io, and import the .pcio file.
      - The rulebook is not in it, so send that to the players yourself.
  screentop:
    group: Play online
    name: Screentop.gg
    about: A grid of pictures for each component.
    targets: [screentop]
    options: [only]
    more: [where, dpi, all_languages]
    next:
      - Upload each grid to Screentop as an asset. Its name gives the rows and columns.
  release:
    group: Share it
    name: Release for players
    about: "One ZIP with all that players need: sheets for A4 and Letter, in colour and low in ink, the rules, and rooms to play online."
    is_release: true
    targets: []
    options: [all_languages]
    next:
      - Post the ZIP as it is. Players begin with START-HERE.pdf.
      - Its folder “pictures” has pictures for your page.
  fan:
    group: Share it
    name: Fanned cards
    about: A picture of a few cards spread like a hand, on a clear background.
    targets: [fan]
    options: [only, where]
    more: [all_languages]
    next:
      - Put the picture in a forum post, or on your game's page.
  png:
    group: Share it
    name: Pictures (PNG)
    about: A picture of each side of each piece.
    targets: [png]
    options: [only, dpi]
    more: [where, since, ink_saver, all_languages]
    next:
      - Use the pictures in any program or on any site.
  svg:
    group: Share it
    name: Drawings (SVG)
    about: The pieces and their sheets, as drawings that stay sharp at any size.
    targets: [svg]
    options: [only, paper, duplex]
    more: [marks, margin, bleed, back_offset, where, ink_saver, own_paper, dpi, all_languages]
    next:
      - Open the drawings in Inkscape or a similar program.

# An option has the name of its field in pnp.Options, if it has one. Where `choices` are lacking, the studio lists them.
# An empty value stands for pnp's default, which `usual` shows.
options:
  paper: {label: Paper, control: several}
  own_paper: {label: Other paper, control: text, usual: such as 13x19in}
  duplex:
    label: Backs
    control: one
    choices:
      long: Two-sided, flipped on the long edge
      short: Two-sided, flipped on the short edge
      manual: I turn the sheets over by hand
      fold: Beside the faces, to fold and glue
      none: No backs
  cutter: {label: Machine, control: one}
  only: {label: Components, control: several}
  where: {label: Only cards whose, control: condition}
  since: {label: Print, control: one}
  ink_saver: {label: Save ink, control: switch, about: outlines in place of filled colour}
  booklet: {label: Booklet, control: switch, about: "the rules also as pages to fold"}
  marks:
    label: Cut marks
    control: one
    choices:
      crop: Short marks in the margin
      lines: A line along every cut
      both-sides: Short marks on the backs too
      none: None
  margin: {label: Margin, control: numbers, units: [mm that the printer leaves blank], usual: "5"}
  bleed: {label: Bleed, control: numbers, units: [mm of art round each piece], usual: auto}
  back_offset: {label: Move backs, control: numbers, units: [mm right, mm down], usual: "0"}
  thickness: {label: Card thickness, control: numbers, units: [mm], usual: "0.32"}
  dpi: {label: Resolution, control: numbers, units: [dots per inch], usual: "300"}
  icc: {label: Shop's colour profile, control: file}
  base_url: {label: Pictures' address, control: text, usual: "https://…"}
  all_languages: {label: All languages, control: switch, about: not only the one that is shown}
