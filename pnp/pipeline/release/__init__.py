"""A release: one zip for each language, with all that a player needs."""
