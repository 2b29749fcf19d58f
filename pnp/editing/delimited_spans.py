"""A CSV or TSV file as the reader finds it, with the span of text that each cell is written in."""

import re
from functools import cached_property
from itertools import accumulate

from pnp.core.findings import Findings, UsageError
from pnp.core.formula_guard import guarded
from pnp.editing.splices import Lines, Splice
from pnp.source.decoding import tidied
from pnp.source.tables import TableOptions
from pnp.source.tables.columns import cells_under, named_columns
from pnp.source.tables.delimited import as_delimited, delimited_sheet
from pnp.source.tables.headers import find_header
from pnp.source.tables.options import Questions
from pnp.source.tables.other_rows import item_rows
from pnp.source.tables.sheets import cell_at

# What the reader takes off both ends of a cell.
PADDING = " \t\n"


class DelimitedDocument(Lines):
    """A table's text, in which a row is known by its line. Making one raises a Problem if the text is no table."""

    def __init__(self, raw: str, name: str, languages: tuple[str, ...], options: TableOptions) -> None:
        super().__init__(raw)
        self.name = name
        self._options = options
        delimited = as_delimited(tidied(raw), name, options.delimiter)
        self.delimiter = delimited.delimiter
        self._has_quotes = delimited.has_quotes
        self._sheet = delimited_sheet(delimited, name)
        self.header = find_header(self._sheet, options.header, languages, Questions(Findings()))
        self.columns = named_columns(self._sheet, self.header, languages)
        self.rows = dict(self._sheet.rows)

    @cached_property
    def item_lines(self) -> list[int]:
        """The lines of the rows that are items, and not totals or headings."""
        rows = cells_under(self.header, self.columns)
        kept = item_rows(self._sheet, self.header, self.columns, rows, self._options, Questions(Findings()))
        return [line for line, _ in kept]

    @property
    def last_item_line(self) -> int:
        """The line under which a new item goes. In a table with no items, that is the header's."""
        return self.item_lines[-1] if self.item_lines else self.header.line

    def cell(self, line: int, column: int) -> str:
        return cell_at(self.rows[line], column).strip(PADDING)

    def row_span(self, line: int) -> slice:
        """Returns the span of a row, with its line end."""
        last_cell = self.cell_spans(line)[-1]
        return slice(self._line_starts[line - 1], last_cell.stop + 1)

    def setting(self, line: int, cells: dict[int, str]) -> list[Splice]:
        """Returns the splices that put these cells into a row, and pad it if it is too short for them."""
        spans = self.cell_spans(line)
        splices = []
        for column, value in cells.items():
            if column < len(spans) and value != self.cell(line, column):
                splices.append(self._replacing_cell(spans[column], value))
        missing_columns = range(len(spans), max(cells, default=0) + 1)
        added = "".join(self.delimiter + self._written(cells.get(column, "")) for column in missing_columns)
        row_end = spans[-1].stop
        return [*splices, Splice(row_end, row_end, added)]

    def _replacing_cell(self, span: slice, value: str) -> Splice:
        old = self.text[span]
        start = span.stop - len(old.lstrip(" "))
        written = self._written(value, is_quoted=self.text.startswith('"', start, span.stop))
        # Spaces round the cell stay, but none may follow a closing quote.
        if self._has_quotes and written.startswith('"'):
            return Splice(start, span.stop, written)
        return Splice(start, start + len(old.strip(" ")), written)

    def row_text(self, cells: list[str]) -> str:
        return self.delimiter.join(map(self._written, cells)) + "\n"

    def _written(self, value: str, is_quoted: bool = False) -> str:
        """Returns a value as the text of a cell, in quotes if it needs them or the file has them."""
        value = guarded(value)
        needs_quotes = self.delimiter in value or "\n" in value
        if not self._has_quotes and needs_quotes:
            raise UsageError(
                f"{self.name} doesn't put its cells in quotes, so they can't hold a tab or a line break. "
                "Leave that out, or save the file again from a spreadsheet program."
            )
        if self._has_quotes and (is_quoted or needs_quotes or '"' in value or self._quotes_every_cell):
            return '"' + value.replace('"', '""') + '"'
        return value

    @cached_property
    def _quotes_every_cell(self) -> bool:
        lines = [self.header.line, *(line for line, _ in self.header.body[:1])]
        return all(self.text.startswith('"', span.start) for line in lines for span in self.cell_spans(line))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]

    def cell_spans(self, line: int) -> list[slice]:
        """Returns the span of each cell in a row, with its quotes and the spaces round it."""
        pattern = f"[^{re.escape(self.delimiter)}\n]*"
        if self._has_quotes:
            leading_spaces = "" if self.delimiter == " " else " *"
            pattern = f'{leading_spaces}"(?:[^"]|"")*+"|{pattern}'
        cell = re.compile(pattern)
        spans = []
        at = self._line_starts[line - 1]
        while match := cell.match(self.text, at):
            spans.append(slice(match.start(), match.end()))
            if not self.text.startswith(self.delimiter, match.end()):
                break
            at = match.end() + 1
        return spans
