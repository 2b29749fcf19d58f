"""A game as frozen data, with groups, `each` and languages expanded."""
