"""Arguments, progress, printing and exit status."""
