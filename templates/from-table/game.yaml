format: 2
title: <TITLE>
languages: <LANGUAGES>

# The stock designs take their colours from here.
style: {ink: "#211d1b", accent: "#467573", tint: "#f6e6bf"}

components:
<COMPONENTS>
# State the numbers of your rules, and pnp will tell you when the table no longer agrees:
# claims:
#   deck: {of: cards, count: 52}
