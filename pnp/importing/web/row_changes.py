"""How two versions of a table differ, in rows."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pnp.core.findings import AlreadyReported, Findings, Problem
from pnp.source.folder import Folder
from pnp.source.tables import TableOptions, read_table
from pnp.source.values import plain

_NAMING_COLUMNS = ("id", "title", "name")
# What a row is known by, and all that it holds.
_Row = tuple[str, str]


class RowChanges(NamedTuple):
    added: int
    removed: int
    changed: int


def row_changes(
    old: bytes, new: bytes, ending: str, uses: Sequence[TableOptions], languages: tuple[str, ...]
) -> RowChanges | None:
    """Counts the changed rows of each sheet that the game reads. None if either version is not a table."""
    try:
        before, after = (_rows(data, ending, uses, languages) for data in (old, new))
    except (Problem, AlreadyReported):
        return None
    gone, come = (Counter(name for name, _ in rows.elements()) for rows in (before - after, after - before))
    return RowChanges((come - gone).total(), (gone - come).total(), (come & gone).total())


def _rows(data: bytes, ending: str, uses: Sequence[TableOptions], languages: tuple[str, ...]) -> Counter[_Row]:
    rows: Counter[_Row] = Counter()
    with TemporaryDirectory() as folder:
        file = Path(folder, f"table{ending}")
        file.write_bytes(data)
        for options in uses:
            for row in read_table(Folder(file.parent), file.name, languages, options, Findings(), translates=False):
                cells = {key: value for key, value in plain(row).items() if value != ""}
                naming = (key for name in _NAMING_COLUMNS for key in cells if key.partition(".")[0] == name)
                name = cells.get(next(naming, next(iter(cells), "")))
                rows[f"{options.sheet} {name}", repr(sorted(cells.items()))] += 1
    return rows
