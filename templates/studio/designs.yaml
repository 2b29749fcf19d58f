# What the studio offers for a new component. Each has its first rows in samples/, and by default the stock layout of its name.
blank: {name: Blank card, about: Nothing on it yet., size: poker, layout: studio/blank.yaml, back: back-title}
plain: {name: Plain card, about: "A few boxes, free to drag.", size: poker, layout: studio/plain.yaml, back: back-title}
trading-card: {name: Trading card, about: "Cost, art, rules and stats.", size: poker, back: back-rays}
spell-card: {name: Spell card, about: "Long text, with lists and tables.", size: poker, back: back-rings}
party-card: {name: Party card, about: One large question or dare., size: poker, back: back-title}
playing-card: {name: Playing card, about: "Corner indices, pips and courts.", size: poker, back: back-lattice}
tarot-card: {name: Tarot card, about: Art over the whole card., size: tarot, back: back-rings}
counter: {name: Counter, about: A token with an icon or a value., size: 25mm, shape: circle}
