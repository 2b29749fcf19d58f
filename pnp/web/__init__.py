"""Pages for a browser: the live preview and the report."""
