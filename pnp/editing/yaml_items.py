"""Changes to the items of one YAML file."""

from collections.abc import Callable, Sequence
from typing import Any

from pnp.core.findings import UsageError
from pnp.editing.free_ids import FreeIds
from pnp.editing.item_outline import items_in
from pnp.editing.text_file import TextFile
from pnp.editing.yaml_edits import with_all_inserted, with_copy, with_value, with_values, without
from pnp.editing.yaml_spans import Document
from pnp.editing.yaml_writing import as_typed
from pnp.model.entries import Entry, Origin
from pnp.model.languages import Translator

_Path = tuple[str | int, ...]
_NO_FIELDS = ("items", "each", "<<")


class YamlItems:
    """`entries` are those that are known to be in the file: a new item is written as they are."""

    def __init__(self, file: TextFile, key: str, translator: Translator, entries: Sequence[Entry]) -> None:
        self._file = file
        self._translator = translator
        self._entries = entries
        self._document = Document(file.text, file.name)
        self._top = items_in(self._document.value, key)[0] if file.name == "game.yaml" else ()
        self._values: dict[_Path, Any] = {}
        # Changes that shift the members of a list, by the path that they start at.
        self._shifts: dict[_Path, Callable[[str], str]] = {}

    def data(self) -> bytes:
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
        self._put(self._member_path(each, entry, field, chosen), self._keeping_languages(chosen, value), field)

    def delete_varied(self, each: Origin, entry: Entry, field: str, chosen: Any) -> None:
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
                is_filled = name in translated and not self._translator.is_translation(value)
                value = dict.fromkeys(self._translator.languages, value) if is_filled else value
                member.setdefault(_checked_field(name), value)
            members.append(member)
        self._shifts[*path, index] = lambda text: with_all_inserted(Document(text), (*path, index + 1), members).raw

    def copy(self, entry: Entry, ids: FreeIds) -> None:
        path, index = self._list_place(entry)
        written = str(self._translator.pick(entry.fields.get("id", ""), "id"))
        own_id = written and ids.like(written)

        def copied(text: str) -> str:
            text = with_copy(text, (*path, index))
            return with_value(text, (*path, index + 1, "id"), own_id) if own_id else text

        self._shifts[*path, index] = copied

    def delete(self, entry: Entry) -> None:
        path, index = self._list_place(entry)
        self._shifts[*path, index] = lambda text: without(text, (*path, index))

    def add_field(self, entry: Entry, field: str) -> None:
        if entry.origin.path[-1:] == (-1,):
            raise UsageError(f"In {self._file.name}, a field is written on an item. Add an item first.")
        if field in entry.fields:
            raise UsageError(f"The item at {entry.place} has a field '{field}' already. Choose another name.")
        self.set(entry, field, as_typed(None))

    def _put(self, path: _Path, value: Any, field: str) -> None:
        if self._values.setdefault(path, value) != value:
            raise UsageError(f"Several of these items share one written '{field}', by `each`. Give them one value.")

    def _entry_path(self, entry: Entry) -> _Path:
        path = (*self._top, *entry.origin.path)
        found = self._document.read(path)
        if not isinstance(found, dict) or getattr(found, "place", entry.place).line != entry.place.line:
            raise UsageError(f"{self._file.name} has no item on line {entry.place.line} any more. Load the game again.")
        return path

    def _list_place(self, entry: Entry) -> tuple[_Path, int]:
        if not entry.origin.path or not isinstance(index := entry.origin.path[-1], int):
            raise UsageError(
                f"The item at {entry.place} stands alone, so it can't be deleted or given a neighbour here. "
                "Put it in a list, after a dash, or add or delete its file."
            )
        return (self._entry_path(entry) if index >= 0 else (*self._top, *entry.origin.path))[:-1], index

    def _member_path(self, each: Origin, entry: Entry, field: str, chosen: Any) -> _Path:
        members = self._translator.pick(entry.each[field], field)
        if not isinstance(members, list):
            raise UsageError(f"'{field}' comes from the span {members}, at {members.place}. Change it there.")
        index = next(index for index, member in enumerate(members) if member is chosen)
        return (*self._top, *each.below(field).picked(entry.each[field], members).path, index)

    def _keeping_languages(self, old: Any, new: Any) -> Any:
        """The new value, which is in one language, with the other languages of each translation in the old one."""
        translator = self._translator
        if translator.is_translation(old):
            own = translator.language
            parts = new if translator.is_translation(new) else {own: self._keeping_languages(old.get(own), new)}
            return as_typed(old) | parts
        if isinstance(old, dict) and isinstance(new, dict):
            return {key: self._keeping_languages(old.get(key), value) for key, value in new.items()}
        if isinstance(old, list) and isinstance(new, list):
            shown = [as_typed(translator.deep(member, "")) for member in old]
            # A member that reads as an old one is that one, moved. Any other is a change to the one in its place.
            changed = {index: member for index, member in enumerate(old) if shown[index] not in new}
            return [
                as_typed(old[index if shown[index : index + 1] == [value] else shown.index(value)])
                if value in shown
                else self._keeping_languages(changed.get(index), value)
                for index, value in enumerate(new)
            ]
        return new


def _checked_field(name: str) -> str:
    if name in _NO_FIELDS:
        raise UsageError(f"`{name}` has a meaning of its own among items. Give the field another name.")
    return name
