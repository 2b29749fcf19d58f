"""Claims about the pieces, exact odds, and sample hands."""
