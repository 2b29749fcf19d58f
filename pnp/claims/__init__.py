"""Proves a game's claims against its items and their drawings."""
