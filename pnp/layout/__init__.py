"""Turns items, layouts and Markdown into Drawings."""
