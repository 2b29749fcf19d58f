"""How two versions of a table differ, in rows."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from pnp.core.findings import AlreadyReported, Findings, Problem
from pnp.core.records import Record
from pnp.source.folder import Folder
from pnp.source.tables import TableOptions, read_table
from pnp.source.values import plain

_NAMING_COLUMNS = ("id", "title", "name")


class _ComparedRow(Record):
    name: str
    content: str


class RowChanges(NamedTuple):
    added: int
    removed: int
    changed: int


def row_changes(
    old: bytes, new: bytes, ending: str, uses: Sequence[TableOptions], languages: tuple[str, ...]
) -> RowChanges | None:
    """Counts the changed rows of each sheet that the game reads. Returns None if either version is not a table."""
    try:
        before = _rows(old, ending, uses, languages)
        after = _rows(new, ending, uses, languages)
    except (Problem, AlreadyReported):
        return None
    # A name that is among both is that of a row which has changed.
    old_names = Counter(row.name for row in (before - after).elements())
    new_names = Counter(row.name for row in (after - before).elements())
    return RowChanges(
        added=(new_names - old_names).total(),
        removed=(old_names - new_names).total(),
        changed=(new_names & old_names).total(),
    )


def _rows(data: bytes, ending: str, uses: Sequence[TableOptions], languages: tuple[str, ...]) -> Counter[_ComparedRow]:
    rows: Counter[_ComparedRow] = Counter()
    with TemporaryDirectory() as folder:
        file = Path(folder, f"table{ending}")
        file.write_bytes(data)
        for options in uses:
            for row in read_table(Folder(file.parent), file.name, languages, options, Findings(), translates=False):
                cells = {key: value for key, value in plain(row).items() if value != ""}
                name = f"{options.sheet} {_naming_cell(cells)}"
                rows[_ComparedRow(name, repr(sorted(cells.items())))] += 1
    return rows


def _naming_cell(cells: dict[str, Any]) -> Any:
    """Returns the cell that a row is known by: its id, title or name, in any language, or else its first."""
    for field in _NAMING_COLUMNS:
        for column, cell in cells.items():
            if column.partition(".")[0] == field:
                return cell
    return next(iter(cells.values()), None)
