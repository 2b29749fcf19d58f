"""Elements to fragments and a Drawing."""
