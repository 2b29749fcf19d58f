# The figures in these files come from third-party tools and help pages, and no order has confirmed them.
name: The Game Crafter
target: png
dpi: 300
bleed: 0.125in
safe: 0.125in
sizes: [poker, bridge, tarot, mini, square]
# `designs` writes each design once, with its quantity in the name; `copies` writes every copy.
pages: designs
order: [face, back]
names: {face: "{item}[face,{quantity}]", back: "{item}[back]"}
