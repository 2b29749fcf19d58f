"""Edits of CSV and TSV text that keep every character outside the cells."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pnp.core.findings import Problem, UsageError
from pnp.editing.delimited_spans import PADDING, DelimitedDocument
from pnp.editing.splices import Lines, Splice
from pnp.source.tables import TableOptions
from pnp.source.tables.columns import Column
from pnp.source.tables.sheets import cell_at, filled_columns, is_number

# Texts by the numbers of their columns.
Cells = dict[int, str]


class _NewRow(NamedTuple):
    # A copy has the cells of the line above, except for those in `cells`.
    is_copy: bool
    cells: Cells


class DelimitedEdit:
    """Collects changes to one table. Rows are known by the lines that they had before any of them."""

    def __init__(self, raw: str, name: str, languages: tuple[str, ...], options: TableOptions) -> None:
        self._read = partial(DelimitedDocument, name=name, languages=languages, options=options)
        self.old = self._read(raw)
        self.columns = list(self.old.columns)
        self._changed: dict[int, Cells] = {}
        # The new rows under each line.
        self._added: dict[int, list[_NewRow]] = {}
        self._deleted: set[int] = set()

    def add_column(self, field: str, language: str) -> Column:
        """Adds a column to the right of everything, so that no note beside the table becomes a cell of it."""
        header = self.old.header
        rows = [header.names, *(cells for _, cells in header.body)]
        last_filled = max(max(filled_columns(cells), default=0) for cells in rows)
        at = max(self.columns[-1].at, last_filled) + 1
        column = Column(at, field, language)
        self.columns.append(column)
        self._name_column(at, f"{field}.{language}" if language else field)
        return column

    def give_language(self, column: Column, language: str) -> None:
        """Turns a column that serves all languages into one language's column."""
        self.columns[self.columns.index(column)] = column._replace(language=language)
        name = self.old.cell(self.old.header.line, column.at) or column.field
        self._name_column(column.at, f"{name}.{language}")

    def _name_column(self, at: int, name: str) -> None:
        """Writes a column's name in the header, and in each row that repeats the header."""
        header = self.old.header
        repeats = [line for line, cells in header.body if cells == self.old.rows[header.line]]
        for line in (header.line, *repeats):
            self.set(line, at, name)

    def set(self, line: int, column: int, value: str) -> None:
        self._changed.setdefault(self._checked(line), {})[column] = value.strip(PADDING)

    def add_row(self, after: int, cells: Cells, is_copy: bool = False) -> None:
        trimmed = {column: value.strip(PADDING) for column, value in cells.items()}
        self._added.setdefault(self._checked(after), []).append(_NewRow(is_copy, trimmed))

    def delete_row(self, line: int) -> None:
        self._deleted.add(self._checked(line))

    def text(self, known_items: int) -> str:
        """Returns the changed text. Raises UsageError unless it would be read back as was meant.

        `known_items` is how many rows are known to be items. If all are, they need not be judged again.
        """
        if emptied := [line for line in self._changed if not any(self._merged(line, self._changed[line]))]:
            raise UsageError(
                f"Line {emptied[0]} of {self.old.name} would be empty, and so no item. Fill in a cell, or delete it."
            )
        # Below a title, the delimiter is told by rows of equal length, so a new column may need a cell in each.
        for pads_all in (False, True):
            raw = self.old.spliced(self._splices(pads_all))
            if raw == self.old.raw:
                return raw
            with suppress(Problem):
                new = self._read(raw)
                if self._reads_as_asked(new):
                    self._check_items(new, known_items)
                    return raw
        raise UsageError(
            f"After this change, the columns of {self.old.name} would be read differently. "
            "Write its `header` and `delimiter` beside `items` in game.yaml, and try again."
        )

    def _checked(self, line: int) -> int:
        if line not in self.old.rows:
            raise UsageError(f"{self.old.name} has no row on line {line} any more. Load the game again.")
        return line

    def _splices(self, pads_all: bool) -> Iterator[Splice]:
        old = self.old
        last = self.columns[-1].at
        width = max(last + 1, len(old.rows[old.header.line]))
        lines = set(self._changed)
        if pads_all:
            lines.update(line for line, _ in old.header.body)
        for line in lines - self._deleted:
            padding = {last: old.cell(line, last)} if pads_all else {}
            yield from old.setting(line, padding | self._changed.get(line, {}))
        for line, rows in self._added.items():
            span = old.row_span(line)
            for is_copy, cells in rows:
                if is_copy:
                    splices = old.setting(line, cells)
                    within_row = [Splice(start - span.start, end - span.start, new) for start, end, new in splices]
                    text = Lines(old.text[span]).spliced(within_row)
                else:
                    text = old.row_text([cells.get(column, "") for column in range(width)])
                yield Splice(span.stop, span.stop, text)
        for span in map(old.row_span, self._deleted):
            yield Splice(span.start, span.stop)

    def _merged(self, line: int | None, cells: Cells) -> list[str]:
        """Returns the cells of a line with some changed. With no line, the others are empty."""
        old = self.old.rows[line] if line else []
        width = max(len(old), max(cells, default=0) + 1)
        return _trimmed([cells.get(at, cell_at(old, at)) for at in range(width)])

    def _expected(self) -> Iterator[tuple[int | None, list[str]]]:
        """Yields each row that the table should now have: its old line, if it had one, and its cells."""
        for line, cells in self.old.rows.items():
            if line not in self._deleted:
                kept_cells = self._merged(line, self._changed[line]) if line in self._changed else cells
                yield line, kept_cells
            for is_copy, new_cells in self._added.get(line, ()):
                yield None, self._merged(line if is_copy else None, new_cells)

    def _reads_as_asked(self, new: DelimitedDocument) -> bool:
        """Says whether the new table has the expected header, columns and cells."""
        expected = [cells for _, cells in self._expected()]
        if new.columns != self.columns or new.header.line != self.old.header.line or len(new.rows) != len(expected):
            return False
        rows = zip(new.rows.values(), expected, strict=True)
        return all(read == wanted or _trimmed(read) == _trimmed(wanted) for read, wanted in rows)

    def _check_items(self, new: DelimitedDocument, known_items: int) -> None:
        """Refuses a change that would make an item look like a total or a heading, or one of those like an item."""
        # Judging every row is slow. A total or a heading has one cell of words at most, or is the header again.
        if known_items == len(self.old.header.body) and not self._added and not self._deleted:
            rows = [self._merged(line, cells) for line, cells in self._changed.items()]
            if all(map(self._is_plainly_an_item, rows)):
                return
        before = {None, *self.old.item_lines}
        after = set(new.item_lines)
        for (old_line, _), line in zip(self._expected(), new.rows, strict=True):
            if (old_line in before) != (line in after):
                setting = "skip" if line in after else "print"
                fate = "become an item" if line in after else "be left out as a total, a heading or a note"
                raise UsageError(
                    f"After this change, line {line} of {new.name} would {fate}. Change that row, or write "
                    f"`total_rows: {setting}` or `heading_rows: {setting}` beside `items` in game.yaml."
                )

    def _is_plainly_an_item(self, cells: list[str]) -> bool:
        cells_of_words = 0
        for column in self.columns:
            cell = cell_at(cells, column.at)
            if cell and not is_number(cell) and not cell.lower().startswith(column.field):
                cells_of_words += 1
        return cells_of_words > 1


def _trimmed(cells: list[str]) -> list[str]:
    trimmed = [cell.strip(PADDING) for cell in cells]
    while trimmed and not trimmed[-1]:
        trimmed.pop()
    return trimmed
