name: MakePlayingCards
target: png
dpi: 300
# 36 pixels
bleed: 0.12in
safe: 0.12in
sizes: [poker, bridge, tarot, mini, square]
pages: copies
order: [face, back]
names: {face: "fronts/{number:03}-{item}", back: "backs/{number:03}-{item}"}
