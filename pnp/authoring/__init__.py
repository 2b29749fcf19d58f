"""Help with writing a game: new folders, and a schema for editors."""
