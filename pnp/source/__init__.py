"""The only reader of a game's folder: values that know their file and line, art and font bytes."""
