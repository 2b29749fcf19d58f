"""Fonts, shaping, line breaks, hyphens and fitting."""
