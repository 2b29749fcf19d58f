"""New games from tables, finished cards and the web."""
