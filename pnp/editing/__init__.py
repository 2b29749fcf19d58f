"""Edits of a game's files that keep every other byte."""
