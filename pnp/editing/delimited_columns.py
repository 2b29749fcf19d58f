"""A column of a CSV or TSV file renamed, moved or removed, with every cell kept as it is typed."""

from collections.abc import Collection

from pnp.core.findings import UsageError
from pnp.editing.delimited_spans import DelimitedDocument
from pnp.editing.splices import Splice


def with_column_renamed(table: DelimitedDocument, old: str, new: str) -> str:
    """Renames the column of each language, in the header and in each row that repeats it."""
    header = table.rows[table.header.line]
    names = {}
    for at, field, language in table.columns:
        if field != old:
            continue
        typed = table.cell(table.header.line, at)
        if not typed.lower().startswith(old):
            raise UsageError(f"{table.name} names “{old}” over two rows. Rename it in a spreadsheet program.")
        names[at] = new + typed[len(old) :] if language else new
    splices = []
    for line, cells in table.rows.items():
        if names and cells == header:
            splices += table.setting(line, names)
    return table.spliced(splices)


def without_column(table: DelimitedDocument, field: str) -> str:
    own = _indexes_of(table, [field])
    if len(own) == len(table.columns):
        raise UsageError(f"“{field}” is the only column of {table.name}. Add another first.")
    return _rearranged(table, [at for at in _all_indexes(table) if at not in own])


def with_column_moved(table: DelimitedDocument, field: str, earlier: Collection[str]) -> str:
    """Puts the field's columns right after the last of those that are to come `earlier`."""
    own = _indexes_of(table, [field])
    others = [at for at in _all_indexes(table) if at not in own]
    before = _indexes_of(table, earlier)
    index = others.index(before[-1]) + 1 if before else table.columns[0].at
    return _rearranged(table, [*others[:index], *own, *others[index:]])


def _indexes_of(table: DelimitedDocument, fields: Collection[str]) -> list[int]:
    return [column.at for column in table.columns if column.field in fields]


def _all_indexes(table: DelimitedDocument) -> range:
    return range(table.columns[-1].at + 1)


def _rearranged(table: DelimitedDocument, order: list[int]) -> str:
    """Returns the text with each row's cells in that order of their indexes. Notes beside the table stay there."""
    width = len(_all_indexes(table))
    splices = []
    for line in table.rows:
        spans = table.cell_spans(line)[:width]
        start = spans[0].start
        for index, source in enumerate(_order_in_row(table, line, order, len(spans))):
            if index:
                splices.append(Splice(start, start, table.delimiter))
            if source is not None:
                splices.append(Splice(start, start, spans[source]))
        splices.append(Splice(start, spans[-1].stop))
    return table.spliced(splices)


def _order_in_row(table: DelimitedDocument, line: int, order: list[int], cell_count: int) -> list[int | None]:
    """Returns the old index of each new cell in one row. None stands for a cell that the row was too short to have."""
    width = len(_all_indexes(table))
    is_title = line < table.header.line and sum(map(bool, table.rows[line])) < 2
    if is_title:
        # A title above the table stays where it is, in a row as long as the others.
        ends_in_padding = cell_count == width and not table.cell(line, width - 1)
        return list(range(min(cell_count, len(order)) if ends_in_padding else cell_count))
    sources = [at if at < cell_count else None for at in order]
    while len(sources) > cell_count and sources[-1] is None:
        sources.pop()
    return sources
