"""A game from finished cards: a folder of pictures, or a PDF."""
