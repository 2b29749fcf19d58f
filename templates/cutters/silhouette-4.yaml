# The Cameo 5 Alpha's marks. The keys are explained in silhouette.yaml. No machine has confirmed it.
name: Silhouette
label: Silhouette, four marks
marks:
  inset: 10mm
  thickness: 0.5mm
  clear: 1.5mm
  arm: 20mm
  corners: {tl: L, tr: L, bl: L, br: L}
bleeds: [2mm, 0.625mm]
