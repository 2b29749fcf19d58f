"""A module for each target. `pipeline/target_table.py` lists them."""
