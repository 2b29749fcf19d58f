"""Changes to the items of one CSV or TSV file."""

import re
from collections.abc import Sequence
from typing import Any

from pnp.core.findings import Findings, Problem, UsageError
from pnp.core.records import replace
from pnp.editing.delimited_edits import Cells, DelimitedEdit
from pnp.editing.free_ids import FreeIds
from pnp.editing.text_file import TextFile, refusal
from pnp.editing.yaml_writing import Bare, as_typed
from pnp.model.entries import Entry
from pnp.model.item_counts import count_fields
from pnp.model.item_settings import ItemSettings
from pnp.model.languages import Translator
from pnp.source.tables import COUNT_NAMES, TableOptions
from pnp.source.tables.columns import Column
from pnp.source.values import text

# What a new row says if nothing is given for it, since an empty row is no item.
_PLACEHOLDER = "New"


class TableItems:
    """Collects changes to one table. `known_items` is the number of its rows that are known to be items."""

    def __init__(self, file: TextFile, options: TableOptions, translator: Translator, known_items: int) -> None:
        self._file = file
        self._options = options
        self._translator = translator
        self._known_items = known_items
        self._has_copies = False
        try:
            self._edit = DelimitedEdit(file.text, file.name, translator.languages, options)
        except Problem as problem:
            raise refusal(problem, file.name) from problem

    def data(self) -> bytes:
        """Returns the file's bytes with all the changes made."""
        return self._file.encoded(self._edit.text(self._known_items))

    def set(self, entry: Entry, field: str, value: Any) -> None:
        line = entry.place.line
        for column, cell in self._cells(entry, field, value, [self._translator.language]).items():
            self._edit.set(line, column, self._with_own_decimal_sign(cell, line, column))

    def translate(self, entry: Entry, field: str) -> None:
        """Gives a field a column for each language. What it holds becomes the first language's."""
        first, *others = self._translator.languages
        columns = self._columns(field) or self._add_inherited(entry, field)
        column = columns[0]
        if not column.language:
            self._edit.give_language(column, first)
            for language in others:
                self._edit.add_column(column.field, language)

    def column_names(self) -> list[str]:
        """Returns the names from the first named column to the last. A gap between them has an empty name."""
        names = {at: f"{field}.{language}" if language else field for at, field, language in self._edit.columns}
        return [names.get(at, "") for at in range(min(names), max(names) + 1)]

    def add(self, after: Entry, rows: Sequence[dict[str, Any]], ids: FreeIds, is_last: bool) -> None:
        old = self._edit.old
        line = old.last_item_line if is_last else after.place.line
        written_ids = [old.cell(row, column.at) for column in self._columns("id") for row in old.item_lines]
        ids.reserve(written_ids)
        has_only_blank_ids = bool(written_ids) and not any(written_ids)
        uses_ids = bool(self._columns("id")) and not has_only_blank_ids
        for given in rows:
            row = {_column_name(name): value for name, value in given.items()}
            if not row:
                row = self._placeholder_row(uses_ids)
            if uses_ids or "id" in row:
                row["id"] = ids.for_row(row)
            cells: Cells = {}
            for field, value in row.items():
                cells |= self._cells(after, field, value, self._translator.languages)
            self._edit.add_row(line, self._inherited_cells(after) | cells)

    def copy(self, entry: Entry, ids: FreeIds) -> None:
        cells = {}
        for column in self._columns("id"):
            if not self._has_copies:
                # Rows that are no items keep their ids too.
                ids.reserve(self._edit.old.cell(line, column.at) for line in self._edit.old.rows)
            if written := str(entry.fields["id"]):
                cells[column.at] = ids.like(written)
        self._edit.add_row(entry.place.line, cells, is_copy=True)
        self._has_copies = True

    def delete(self, entry: Entry) -> None:
        self._edit.delete_row(entry.place.line)

    def add_field(self, entry: Entry, field: str) -> None:
        if self._columns(field):
            raise UsageError(f"{self._file.name} has a column '{field}' already. Choose another name.")
        self._cells(entry, field, "", self._translator.languages)

    def count_field(self, entry: Entry, settings: ItemSettings) -> str:
        """Returns the column that the reader would take the copies from, if the table had rows."""
        row = replace(entry, fields={column.field: text("", entry.place) for column in self._edit.columns})
        return count_fields([replace(row, header=None)], settings, Findings()).get(entry.place.file, "count")

    def _placeholder_row(self, uses_ids: bool) -> dict[str, Any]:
        """Returns just enough for a new row to count as an item."""
        fields = [column.field for column in self._edit.columns]
        counts = [field for field in fields if field in ("count", self._options.count, *COUNT_NAMES)]
        others = [] if uses_ids else [field for field in fields if field not in ("id", *counts)]
        worded = [*(field for field in ("title", "name") if field in fields), *others]
        return dict.fromkeys(worded[:1], _PLACEHOLDER) | dict.fromkeys(counts[:1], "1")

    def _columns(self, field: str) -> list[Column]:
        return [column for column in self._edit.columns if column.field == _column_name(field)]

    def _field_and_language(self, name: str) -> tuple[str, str]:
        """Splits a name such as `text.en`. The language is empty if the name has none."""
        field, _, suffix = _column_name(name).rpartition(".")
        language = next((code for code in self._translator.languages if field and code.lower() == suffix), "")
        return (field, language) if language else (_column_name(name), "")

    def _cells(self, entry: Entry, name: str, value: Any, languages: Sequence[str]) -> Cells:
        """Returns the cells that hold the value, and adds the columns that they need."""
        field, language = self._field_and_language(name)
        value = {language: value} if language else value
        is_translation = self._translator.is_translation(value)
        columns = self._columns(field)
        if not columns and field in entry.fields:
            columns = self._add_inherited(entry, field)
        if columns and columns[0].language and not is_translation:
            value = dict.fromkeys(languages, value)
        elif columns and not columns[0].language and is_translation:
            raise UsageError(f"{self._file.name} has one column '{field}' for all languages. Give it one value.")
        elif not is_translation:
            value = {"": value}
        if not all(isinstance(part, str) for part in value.values()):
            raise UsageError(f"A cell of {self._file.name} can't hold a list or a mapping. Give text or a number.")
        columns_by_language = {column.language: column for column in columns}
        cells = {}
        for code, part in value.items():
            column = columns_by_language.get(code) or self._edit.add_column(field, code)
            cells[column.at] = part
        return cells

    def _add_inherited(self, entry: Entry, field: str) -> list[Column]:
        """Adds columns for a field that a group passes down.

        Even an empty cell would hide that value, so each row gets it as its own.
        """
        cells = self._cells(replace(entry, fields={}), field, as_typed(entry.fields[field]), ())
        for column, cell in cells.items():
            for line in self._edit.old.item_lines:
                self._edit.set(line, column, cell)
        return self._columns(field)

    def _inherited_cells(self, entry: Entry) -> Cells:
        """Returns for a new row what `_add_inherited` has given the old ones."""
        cells = {}
        added_columns = self._edit.columns[len(self._edit.old.columns) :]
        for at, field, language in added_columns:
            if field in entry.fields:
                value = entry.fields[field]
                cells[at] = as_typed(value.get(language, "") if language else value)
        return cells

    def _with_own_decimal_sign(self, cell: str, line: int, column: int) -> str:
        """Writes a number with a decimal comma if the table or the old cell has one. Text stays as typed."""
        if not isinstance(cell, Bare):
            return cell
        old = self._edit.old
        had_comma = line in old.rows and re.fullmatch(r"[-+]?\d+,\d\d?", old.cell(line, column))
        return cell.replace(".", ",") if self._options.decimal == "," or had_comma else cell


def _column_name(field: str) -> str:
    return field.strip().lower()
