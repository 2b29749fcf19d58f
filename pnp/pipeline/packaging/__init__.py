"""The two-piece box: what it must hold, how large that makes it, and how it looks."""
