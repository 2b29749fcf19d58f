# From the source of silhouette-card-maker and inkscape-silhouette. No machine has confirmed it.
name: Silhouette
label: Silhouette, three marks
marks:
  # An L's corner, and the square's, is this far from both edges of the paper.
  inset: 10mm
  square: 5mm
  thickness: 0.5mm
  # The paper left bare round each mark.
  clear: 1.5mm
  # The length of an L's arms. inkscape-silhouette always has the machine look for this length.
  arm: 20mm
  corners: {tl: square, tr: L, bl: L}
# Round each piece, unless --bleed says: the widest that costs no paper.
bleeds: [2mm, 0.625mm]
