# Print Then Cut: Design Space prints a picture with marks of its own. No machine has confirmed these figures.
name: Cricut
label: Cricut
# The largest full rectangle on each paper. Cricut's own figures are 0.68 in more each way, but the marks take the
# corners of that outline. Letter's size is second-hand; A4's is worked out from it.
areas: {a4: 6.52x9.94in, letter: 6.76x9.26in}
# Left clear round each piece, for the bleed that Design Space adds.
bleeds: [1.5mm]
