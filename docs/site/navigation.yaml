# The site's sidebar, in reading order. Every page of docs/ must be here.
Start:
  - What pnp is <../README>
  - Tutorial <tutorial>
  - studio
  - recipes
  - switching
  - games
Design:
  - format
  - tables
  - designs
  - layouts
  - stacks
  - paint
  - text
  - art
  - boards
  - rulebooks
  - translating
Check and print:
  - claims
  - playtests
  - printing
  - commands
  - findings
  - tested
For programmers:
  - scripting
  - api
  - contributing
  - architecture
  - performance
