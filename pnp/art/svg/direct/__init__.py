"""Reads common SVG straight into nodes. It takes only what has one plain meaning, so the result needs no check."""
