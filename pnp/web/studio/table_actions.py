"""What the table asks for."""

from itertools import product
from typing import Any

from pnp.core.findings import UsageError
from pnp.editing.item_edits import ItemEditor
from pnp.editing.item_files import with_item_settings
from pnp.editing.named_items import ids_to_keep
from pnp.editing.saving import NewFiles
from pnp.editing.trial import Trial
from pnp.importing.designs import is_named_as
from pnp.model.game import Game, Item
from pnp.source.values import plain
from pnp.web.messages import member_at
from pnp.web.studio.actions import Actions, Edit, parsed
from pnp.web.studio.shared_words import is_translating
from pnp.web.studio.table_notes import written_order

_BARE_ROWS = ("heading_rows", "nameless_rows")


class TableActions(Actions):
    def _items(self) -> list[Item]:
        return [member_at(self._deck.rows, row) for row in self._asked["rows"]]

    def set_cells(self) -> Edit:
        """Writes `cells`, each a row, a field and a text. `new_rows` are what a paste brings beyond the last row."""
        rows = self._deck.rows
        new_rows = self._asked.get("new_rows", [])
        edits = []
        for row, field, typed in self._asked["cells"]:
            item = member_at(rows, row)
            is_structured = isinstance(item.fields.get(field), dict | list)
            edits.append((item, field, parsed(str(typed)) if is_structured else str(typed)))
        fields = [field for _, field, _ in edits]
        label = f"Edit {fields[0]}" if len(fields) == 1 and not new_rows else "Edit cells"
        if self._asked.get("is_replacing"):
            label = "Replace"
        table = self._table
        languages = self._workspace.game.languages
        translated = set()
        for item, field, value in edits:
            old = table.written(item, field)
            subject = f"{self._asked['component']} {field}"
            is_changed = field not in ("id", "count") and value != old
            if is_changed and is_translating(self._asked, old, subject, f"“{old}”", self._language, languages):
                translated.add(field)
        kept = ids_to_keep(edits, table, self._workspace.folder)
        return Edit(label, table.paste(edits, new_rows, translated, kept))

    def add_row(self) -> Edit:
        """Adds a row with the `values` that were typed in the blank one, or with none a row to fill in."""
        rows = self._deck.rows
        typed = {str(field): str(text) for field, text in self._asked.get("values", {}).items()}
        if typed:
            return Edit("Add a row", self._with_bare_row(typed))
        fields = rows[-1].fields if rows else {}
        row = {field: _first_value(field, rows) for field in fields if field not in ("id", "count")}
        filled = [value for value in row.values() if value != ""]
        if len(filled) == 1:
            return Edit("Add a row", self._with_bare_row(row))
        return Edit("Add a row", self._table.add_items([row]))

    def _with_bare_row(self, cells: dict[str, Any]) -> NewFiles:
        """Adds a row that may be so bare as to look like a heading. If so, game.yaml says that such rows print."""
        key = self._deck.component.key
        present = Trial(self._workspace.folder)
        stated = {row.entry.origin.options for row in self._deck.rows if row.entry}
        unstated = [name for name in _BARE_ROWS if not any(getattr(options, name) for options in stated)]
        has_counts = "count" in written_order(self._deck)["written"]
        rows = [{"count": "1"} | cells, cells] if has_counts else [cells]
        reason = "A row can't begin with that. Start with its title."
        # As few settings as possible are written: none, then each alone, then all.
        settings_to_try = [[], *([name] for name in unstated), unstated]
        for settings, row in product(settings_to_try, rows):
            trial = with_item_settings(present, key, dict.fromkeys(settings, "print"))
            try:
                trial = trial.then(ItemEditor(trial.game, trial.folder, key, self._language).add_items([row]))
            except UsageError as error:
                reason = str(error)
                continue
            if len(trial.rows(key)) > len(self._deck.rows) and _questions_in(trial.game) <= _questions_in(present.game):
                return trial.changes
        raise UsageError(reason)

    def copy_rows(self) -> Edit:
        return Edit("Duplicate rows", self._table.copy_items(self._items()))

    def delete_rows(self) -> Edit:
        return Edit("Delete rows", self._table.delete_items(self._items()))


def _questions_in(game: Game) -> int:
    return sum(bool(finding.choices) for finding in game.findings)


def _first_value(field: str, rows: tuple[Item, ...]) -> Any:
    """Returns a new row's value. One that every row needs, such as a colour, is taken from the last row."""
    if field.lower() in ("title", "name"):
        return "New card"
    if _is_optional(field, rows):
        return ""
    return plain(rows[-1].fields[field])


def _is_optional(field: str, rows: tuple[Item, ...]) -> bool:
    """Says whether a row may well leave the field empty: another row does, or the field holds prose."""
    if is_named_as(field, "text"):
        return True
    values = [row.fields[field] for row in rows if not isinstance(row.fields[field], list | dict)]
    return any(value == "" or " " in str(plain(value)) for value in values)
