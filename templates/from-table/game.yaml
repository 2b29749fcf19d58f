format: 2
title: <TITLE>
languages: <LANGUAGES>

colors: {ink: "#211d1b", accent: "#467573", paper: "#f6e6bf"}
# The stock designs and the rulebook take their colours from here.
style: {ink: ink, accent: accent, tint: paper}

components:
<COMPONENTS>
# State the numbers of your rules, and pnp will tell you when the table no longer agrees:
# claims:
#   deck: {of: cards, count: 52}
