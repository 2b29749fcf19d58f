"""CSV, TSV and workbooks: bytes to a sheet of cells, the table found in it, and its rows as located values."""

from pnp.source.tables.options import COUNT_NAMES, TABLE_CHOICES, Questions, TableOptions
from pnp.source.tables.reading import TABLE_SUFFIXES, TableRows, read_table

__all__ = ["COUNT_NAMES", "TABLE_CHOICES", "TABLE_SUFFIXES", "Questions", "TableOptions", "TableRows", "read_table"]
