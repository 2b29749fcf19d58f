"""Changes to the items of one YAML file."""

from collections.abc import Callable, Sequence
from typing import Any

from pnp.core.findings import UsageError
from pnp.editing.free_ids import FreeIds
from pnp.editing.item_outline import is_empty_list, items_in
from pnp.editing.names import STRUCTURE_KEYS
from pnp.editing.text_file import TextFile
from pnp.editing.yaml_edits import with_all_inserted, with_copy, with_value, with_values, without
from pnp.editing.yaml_spans import Steps, YamlDocument
from pnp.editing.yaml_writing import as_typed
from pnp.model.entries import Entry, Origin
from pnp.model.languages import Translator


class YamlItems:
    """Collects changes to one file's items.

    `entries` are those known to be in it, and a new item is written as they are.
    """

    def __init__(self, file: TextFile, key: str, translator: Translator, entries: Sequence[Entry]) -> None:
        self._file = file
        self._translator = translator
        self._entries = entries
        self._document = YamlDocument(file.text, file.name)
        self._items_path = items_in(self._document.value, key).path if file.name == "game.yaml" else ()
        self._values: dict[Steps, Any] = {}
        # Changes that shift the members of a list, by the path that they start at.
        self._shifts: dict[Steps, Callable[[str], str]] = {}

    def data(self) -> bytes:
        """Returns the file's bytes with all the changes made."""
        text = with_values(self._document, list(self._values.items())).raw if self._values else self._document.raw
        # From the end backwards, so that each path still leads where it did.
        for path in sorted(self._shifts, key=lambda path: self._document.reach(path)[0].start, reverse=True):
            text = self._shifts[path](text)
        return self._file.encoded(text)

    def set(self, entry: Entry, field: str, value: Any) -> None:
        path = (*self._entry_path(entry), _checked_field(field))
        old = entry.fields.get(field)
        new = self._keeping_languages(old, value)
        if old is None or as_typed(old) != new:
            self._put(path, new, field)

    def set_varied(self, each: Origin, entry: Entry, field: str, chosen: Any, value: Any) -> None:
        """Changes the member of an `each` that one item was made from."""
        self._put(self._member_path(each, entry, field, chosen), self._keeping_languages(chosen, value), field)

    def delete_varied(self, each: Origin, entry: Entry, field: str, chosen: Any) -> None:
        """Deletes the member of an `each` that one item was made from."""
        path = self._member_path(each, entry, field, chosen)
        self._shifts[path] = lambda text: without(text, path)

    def add(self, after: Entry, rows: Sequence[dict[str, Any]], ids: FreeIds, is_last: bool) -> None:
        path, index = self._list_place(after)
        written = [field for entry in self._entries for field in entry.fields.items()]
        translated = {name for name, value in written if self._translator.is_translation(value)}
        uses_ids = any(name == "id" for name, _ in written)
        members = []
        for row in rows:
            member: dict[str, Any] = {"id": ids.for_row(row)} if uses_ids or "id" in row else {}
            for name, value in row.items():
                if name in translated and not self._translator.is_translation(value):
                    value = dict.fromkeys(self._translator.languages, value)
                member.setdefault(_checked_field(name), value)
            members.append(member)
        self._shifts[*path, index] = lambda text: with_all_inserted(YamlDocument(text), (*path, index + 1), members).raw

    def copy(self, entry: Entry, ids: FreeIds) -> None:
        path, index = self._list_place(entry)
        written = str(self._translator.pick(entry.fields.get("id", ""), "id"))
        new_id = ids.like(written) if written else ""

        def copied(text: str) -> str:
            text = with_copy(text, (*path, index))
            return with_value(text, (*path, index + 1, "id"), new_id) if new_id else text

        self._shifts[*path, index] = copied

    def delete(self, entry: Entry) -> None:
        path, index = self._list_place(entry)
        self._shifts[*path, index] = lambda text: without(text, (*path, index))

    def add_field(self, entry: Entry, field: str) -> None:
        if is_empty_list(entry):
            raise UsageError(f"In {self._file.name}, a field is written on an item. Add an item first.")
        if field in entry.fields:
            raise UsageError(f"The item at {entry.place} has a field '{field}' already. Choose another name.")
        self.set(entry, field, as_typed(None))

    def _put(self, path: Steps, value: Any, field: str) -> None:
        if self._values.setdefault(path, value) != value:
            raise UsageError(f"Several of these items share one written '{field}', by `each`. Give them one value.")

    def _entry_path(self, entry: Entry) -> Steps:
        path = (*self._items_path, *entry.origin.path)
        written = self._document.read(path)
        if not isinstance(written, dict) or getattr(written, "place", entry.place).line != entry.place.line:
            raise UsageError(f"{self._file.name} has no item on line {entry.place.line} any more. Load the game again.")
        return path

    def _list_place(self, entry: Entry) -> tuple[Steps, int]:
        """Returns the path to the list that holds an entry, and the entry's index in it."""
        index = entry.origin.path[-1] if entry.origin.path else None
        if not isinstance(index, int):
            raise UsageError(
                f"The item at {entry.place} stands alone, so it can't be deleted or given a neighbour here. "
                "Put it in a list, after a dash, or add or delete its file."
            )
        path = (*self._items_path, *entry.origin.path) if is_empty_list(entry) else self._entry_path(entry)
        return path[:-1], index

    def _member_path(self, each: Origin, entry: Entry, field: str, chosen: Any) -> Steps:
        """Returns the path to the member of an `each` that gives a field the `chosen` value."""
        members = self._translator.pick(entry.each[field], field)
        if not isinstance(members, list):
            raise UsageError(f"'{field}' comes from the span {members}, at {members.place}. Change it there.")
        index = next(index for index, member in enumerate(members) if member is chosen)
        return (*self._items_path, *each.below(field).picked(entry.each[field], members).path, index)

    def _keeping_languages(self, old: Any, new: Any) -> Any:
        """Returns the new value, which is in one language, with the other languages of each old translation."""
        if self._translator.is_translation(old):
            if self._translator.is_translation(new):
                return as_typed(old) | new
            language = self._translator.language
            return as_typed(old) | {language: self._keeping_languages(old.get(language), new)}
        if isinstance(old, dict) and isinstance(new, dict):
            return {key: self._keeping_languages(old.get(key), value) for key, value in new.items()}
        if isinstance(old, list) and isinstance(new, list):
            return self._list_keeping_languages(old, new)
        return new

    def _list_keeping_languages(self, old: list[Any], new: list[Any]) -> list[Any]:
        """Returns the new list with the old members' other languages.

        A new member that reads like an old one is that one, perhaps moved. Any other is an edit in place.
        """
        shown = [as_typed(self._translator.deep(member, "")) for member in old]
        changed = {index: member for index, member in enumerate(old) if shown[index] not in new}
        members = []
        for index, value in enumerate(new):
            if index < len(shown) and shown[index] == value:
                members.append(as_typed(old[index]))
            elif value in shown:
                members.append(as_typed(old[shown.index(value)]))
            else:
                members.append(self._keeping_languages(changed.get(index), value))
        return members


def _checked_field(name: str) -> str:
    if name in STRUCTURE_KEYS:
        raise UsageError(f"`{name}` has a meaning of its own among items. Give the field another name.")
    return name
