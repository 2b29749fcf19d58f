"""Drawings made fit for a printing press: inks, no transparency, dies and folds."""
