"""What the table asks for."""

from pnp.importing.designs import is_named_as
from pnp.model.game import Item
from pnp.source.values import plain
from pnp.web.studio.actions import Actions, Edit, parsed
from pnp.web.studio.shared_words import is_translating


class TableActions(Actions):
    def _items(self) -> list[Item]:
        return [self._deck.rows[row] for row in self._asked["rows"]]

    def set_cells(self) -> Edit:
        """`cells` are rows, fields and texts. `new_rows` are what a paste brings beyond the last row."""
        rows = self._deck.rows
        new_rows = self._asked.get("new_rows", [])
        edits = [
            (rows[row], field, parsed(typed) if isinstance(rows[row].fields.get(field), dict | list) else str(typed))
            for row, field, typed in self._asked["cells"]
        ]
        label = f"Edit {edits[0][1]}" if len(edits) == 1 and not new_rows else "Edit cells"
        table = self._table
        languages = self._work.game.languages
        translated = set()
        for item, field, value in edits:
            old = table.written(item, field)
            subject = f"{self._asked['component']} {field}"
            is_changed = field not in ("id", "count") and value != old
            if is_changed and is_translating(self._asked, old, subject, f"“{old}”", self._language, languages):
                translated.add(field)
        return Edit(label, {**table.paste(edits, new_rows, translated)})

    def add_row(self) -> Edit:
        """A value that every row needs, such as a colour, is taken from the last row."""
        rows = self._deck.rows
        fields = {name: value for row in rows[-1:] for name, value in row.fields.items() if name not in ("id", "count")}
        row = {
            name: "New card" if name.lower() in ("title", "name") else "" if _is_optional(name, rows) else plain(value)
            for name, value in fields.items()
        }
        return Edit("Add a row", {**self._table.add_items([row])})

    def copy_rows(self) -> Edit:
        return Edit("Duplicate rows", {**self._table.copy_items(self._items())})

    def delete_rows(self) -> Edit:
        return Edit("Delete rows", {**self._table.delete_items(self._items())})

    def add_field(self) -> Edit:
        name = str(self._asked["name"]).strip()
        return Edit("Add a column", {**self._table.add_field(name)}, name)


def _is_optional(field: str, rows: tuple[Item, ...]) -> bool:
    """Whether a row may well leave it empty: another does, or it holds prose."""
    return is_named_as(field, "text") or any(
        row.fields[field] == "" or " " in str(plain(row.fields[field]))
        for row in rows
        if not isinstance(row.fields[field], list | dict)
    )
