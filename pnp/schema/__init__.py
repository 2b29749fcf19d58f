"""JSON Schema and the studio's controls, both made from the tables of keys."""
