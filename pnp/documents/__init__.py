"""Markdown documents: rulebooks, booklets, and text flowed into a box."""
