# The site's sidebar, in reading order. Every page of docs/ must be here.
Guide:
  - What pnp is <../README>
  - guide
  - games
  - switching
Reference:
  - studio
  - format
  - tables
  - boards
  - designs
  - layouts
  - stacks
  - paint
  - text
  - art
  - recipes
  - rulebooks
  - translating
  - claims
  - playtests
  - findings
  - printing
  - tested
  - commands
  - scripting
  - api
Working on pnp:
  - contributing
  - architecture
  - performance
