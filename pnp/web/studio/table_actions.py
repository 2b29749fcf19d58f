"""What the table asks for."""

from typing import Any

from pnp.importing.designs import is_named_as
from pnp.model.game import Item
from pnp.source.values import plain
from pnp.web.messages import member_at
from pnp.web.studio.actions import Actions, Edit, parsed
from pnp.web.studio.shared_words import is_translating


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
        table = self._table
        languages = self._workspace.game.languages
        translated = set()
        for item, field, value in edits:
            old = table.written(item, field)
            subject = f"{self._asked['component']} {field}"
            is_changed = field not in ("id", "count") and value != old
            if is_changed and is_translating(self._asked, old, subject, f"“{old}”", self._language, languages):
                translated.add(field)
        return Edit(label, {**table.paste(edits, new_rows, translated)})

    def add_row(self) -> Edit:
        rows = self._deck.rows
        fields = rows[-1].fields if rows else {}
        row = {field: _first_value(field, rows) for field in fields if field not in ("id", "count")}
        return Edit("Add a row", {**self._table.add_items([row])})

    def copy_rows(self) -> Edit:
        return Edit("Duplicate rows", {**self._table.copy_items(self._items())})

    def delete_rows(self) -> Edit:
        return Edit("Delete rows", {**self._table.delete_items(self._items())})

    def add_field(self) -> Edit:
        name = str(self._asked["name"]).strip()
        return Edit("Add a column", {**self._table.add_field(name)}, name)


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
