# The stock looks of rulebooks, each with what it changes of style.yaml.
plain: {}
classic: {font: serif, title_font: serif, heading_font: serif}
modern: {font: sans, title_font: sans, heading_font: sans}
playful: {font: sans, title_font: display, heading_font: display}
