"""A game's fonts, icons and art, by name."""
