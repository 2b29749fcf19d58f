"""The actions of a column's menu, and those on a whole table."""

import posixpath
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pnp.claims.wording import listed
from pnp.core.findings import Findings, UsageError
from pnp.editing.column_edits import ColumnEditor
from pnp.editing.editable_copies import editable_copy, typed_cells
from pnp.editing.saving import NewFiles
from pnp.editing.trial import Trial
from pnp.source.folder import Folder
from pnp.source.tables import COUNT_NAMES, TABLE_SUFFIXES, TableOptions, read_table
from pnp.web.studio.actions import Actions, Edit
from pnp.web.studio.decisions import chosen_setting, decided
from pnp.web.studio.sheet_choice import chosen_sheet
from pnp.web.studio.table_notes import written_order


class ColumnActions(Actions):
    def _columns(self, changes: NewFiles | None = None) -> ColumnEditor:
        return ColumnEditor(Trial(self._workspace.folder, changes or {}), self._deck.component.key)

    def _fields_before(self, field: str) -> list[str]:
        """Returns the columns that are to stand to the left of a field, which goes in front of `before`."""
        others = [other for other in written_order(self._deck)["written"] if other != field]
        before = self._asked.get("before")
        return others[: others.index(before)] if before in others else others

    def add_field(self) -> Edit:
        name = " ".join(str(self._asked["name"]).split())
        changes = self._table.add_field(name)
        if self._asked.get("before"):
            rows = Trial(self._workspace.folder, changes).rows(self._deck.component.key)
            field = name if rows and name in rows[0].fields else name.lower()
            changes = self._columns(changes).moved(field, self._fields_before(field))
        return Edit("Add a column", changes, name)

    def move_field(self) -> Edit:
        field = str(self._asked["field"])
        return Edit(f"Move {field}", self._columns().moved(field, self._fields_before(field)))

    def rename_field(self) -> Edit:
        field = str(self._asked["field"])
        name = str(self._asked["name"])

        def confirm(others: list[str]) -> None:
            if others:
                question = f"A claim or a band goes by “{field}” in {listed(others)} too, so they need one name for it."
                decided(self._asked, "rename", question, {"all": "Rename it in all of them"})

        return Edit(f"Rename {field}", self._columns().renamed(field, name, confirm), name)

    def delete_field(self) -> Edit:
        field = str(self._asked["field"])

        def confirm(users: list[str]) -> None:
            if users:
                question = f"The column “{field}” is used by {listed(users)}."
                decided(self._asked, "delete", question, {"delete": "Delete it, and what depends on it"})

        return Edit(f"Delete {field}", self._columns().deleted(field, confirm))

    def make_editable(self) -> Edit:
        copy = editable_copy(Trial(self._workspace.folder), self._deck.component.key)
        if copy.difference:
            question = (
                f"In an editable table, {copy.difference}. It holds only words, bold and italic, "
                "and not all of a workbook's formats."
            )
            decided(self._asked, "copy", question, {"copy": "Make it editable all the same"})
        return Edit("Make the table editable", copy.changes, next(iter(copy.changes)))

    def add_rows_of_file(self) -> Edit:
        """Adds the uploaded table's rows. Each cell goes under the column of its name."""
        pictures: NewFiles = {}
        rows = self._in_own_columns(self._uploaded_rows(pictures))
        cells = [value for row in rows for value in row.values()]
        used_pictures = {name: data for name, data in pictures.items() if name in cells}
        label = "Add 1 row" if len(rows) == 1 else f"Add {len(rows)} rows"
        return Edit(label, self._table.add_items(rows) | used_pictures)

    def _in_own_columns(self, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Returns the rows with this table's names for their columns. The designer is asked about the others."""
        own_rows = self._deck.rows
        known = {field.lower(): field for field in own_rows[0].variables} if own_rows else {}
        if known.keys().isdisjoint(COUNT_NAMES) or own_rows[0].count_field != "count":
            known |= dict.fromkeys(COUNT_NAMES, "count")
        rows = [{known.get(name.lower(), name): value for name, value in row.items()} for row in rows]
        filled: dict[str, Any] = {}
        for row in rows:
            filled |= {name: value for name, value in row.items() if value != ""}
        unknown = [name for name in filled if name.lower() not in known]
        if not unknown or not own_rows:
            return rows
        question = f"{self._asked['name']} has columns that this table lacks: {listed(unknown)}."
        labels = {"add": "Add those columns too"}
        if len(unknown) < len(filled):
            labels["skip"] = "Leave them out"
        if decided(self._asked, "columns", question, labels) == "add":
            return rows
        return [{name: value for name, value in row.items() if name not in unknown} for row in rows]

    def _uploaded_rows(self, pictures: NewFiles) -> list[dict[str, Any]]:
        name = str(self._asked["name"])
        suffix = posixpath.splitext(name)[1].lower()
        if suffix not in TABLE_SUFFIXES:
            raise UsageError(f"'{name}' is not a table. Drop a CSV file or a workbook here, and pictures on the card.")
        settings = {"sheet": chosen_sheet(self._asked, self._upload)}
        with TemporaryDirectory() as scratch:
            folder = Folder(Path(scratch))
            (folder.root / f"table{suffix}").write_bytes(self._upload)
            rows = self._answered_rows(folder, f"table{suffix}", settings)
            if not rows:
                raise UsageError(f"{name} has no rows below the names of its columns.")
            return [_by_language(row, typed_cells(row, folder, self._workspace.folder, pictures)) for row in rows]

    def _answered_rows(self, folder: Folder, file: str, settings: dict[str, str]) -> list[Any]:
        """Reads a table, and asks the designer each question that it leaves open."""
        while True:
            findings = Findings()
            rows = read_table(folder, file, self._workspace.game.languages, TableOptions(**settings), findings)
            error = next((finding for finding in findings if finding.severity == "error"), None)
            if error is None:
                return rows
            is_answerable = any(choice.setting for choice in error.choices)
            if not is_answerable or settings.get(error.choices[0].setting):
                raise UsageError(f"{self._asked['name']}: {error.message}. {error.hint}")
            chosen = chosen_setting(self._asked, error)
            settings[chosen.setting] = str(chosen.value)


def _by_language(row: dict[str, Any], cells: dict[str, Any]) -> dict[str, Any]:
    """Puts cells such as text.en and text.ru together again, as the row had them."""
    return {
        field: cells[field] if field in cells else {language: cells[f"{field}.{language}"] for language in value}
        for field, value in row.items()
    }
