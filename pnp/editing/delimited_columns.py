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
    own = _places_of(table, [field])
    if len(own) == len(table.columns):
        raise UsageError(f"“{field}” is the only column of {table.name}. Add another first.")
    return _rearranged(table, [at for at in _all_places(table) if at not in own], len(_all_places(table)))


def with_column_moved(table: DelimitedDocument, field: str, earlier: Collection[str]) -> str:
    """Puts the field's columns right after the last of those that are to come `earlier`."""
    own = _places_of(table, [field])
    others = [at for at in _all_places(table) if at not in own]
    before = _places_of(table, earlier)
    index = others.index(before[-1]) + 1 if before else table.columns[0].at
    return _rearranged(table, [*others[:index], *own, *others[index:]], len(_all_places(table)))


def _places_of(table: DelimitedDocument, fields: Collection[str]) -> list[int]:
    return [column.at for column in table.columns if column.field in fields]


def _all_places(table: DelimitedDocument) -> range:
    return range(table.columns[-1].at + 1)


def _rearranged(table: DelimitedDocument, order: list[int], width: int) -> str:
    """Puts the first `width` cells of each row in that order. Notes beside the table stay beside it."""
    splices = []
    for line in table.rows:
        spans = table.cell_spans(line)[:width]
        places = [at if at < len(spans) else None for at in order]
        if line < table.header.line and sum(map(bool, table.rows[line])) < 2:
            # A title above the table stays where it is, in a row as long as the others.
            places = list(range(len(spans)))
            if len(spans) == width and not table.cell(line, width - 1):
                places = places[: len(order)]
        while len(places) > len(spans) and places[-1] is None:
            places.pop()
        start = spans[0].start
        for index, at in enumerate(places):
            splices.append(Splice(start, start, table.delimiter if index else ""))
            if at is not None:
                splices.append(Splice(start, start, spans[at]))
        splices.append(Splice(start, spans[-1].stop))
    return table.spliced(splices)
