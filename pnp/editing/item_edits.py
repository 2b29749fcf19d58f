"""Changes to the items of a component or a table, in whichever YAML, CSV or TSV files hold them."""

import posixpath
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from pnp.core.findings import Findings, Problem, UsageError
from pnp.editing.free_ids import FreeIds
from pnp.editing.item_outline import Outline
from pnp.editing.table_items import TableItems
from pnp.editing.text_file import TextFile, refusal
from pnp.editing.yaml_items import YamlItems
from pnp.editing.yaml_writing import as_typed
from pnp.model.entries import Entry, Origin
from pnp.model.game import Game, Item
from pnp.model.items import RESERVED_FIELDS
from pnp.model.languages import Translator
from pnp.source.folder import Folder

# The new bytes of each file that differs, by its name in the game's folder.
Changes = dict[str, bytes]
Edits = Sequence[tuple[Item, str, Any]]
Rows = Sequence[Mapping[str, Any]]
_Opened = dict[str, tuple[bytes, TableItems | YamlItems]]
_TABLES = (".csv", ".tsv")
_YAML = (".yaml", ".yml")


class ItemEditor:
    """Each call starts from the files as `folder` gives them, which must be those that `game` was read from."""

    def __init__(self, game: Game, folder: Folder, key: str, language: str | None = None) -> None:
        self._game = game
        self._folder = folder
        self._key = key
        self._items = game.items(key, language)
        self._translator = Translator(game.edition(language).language, game.languages, Findings())
        self._reasons: dict[str, str] = {}

    def read_only_reason(self, item: Item | None = None) -> str:
        """Where to change the item, if not here. With no item, it is empty if any part can be changed here."""
        if item is not None:
            return self._reason(item.entry)
        if any(not self._reason(one.entry) for one in self._items):
            return ""
        reasons = [self._reason(entry) for entry in self._outline.entries] or [self._reason(None)]
        return reasons[0] if all(reasons) else ""

    def siblings(self, item: Item) -> list[Item]:
        """All the items that the same written entry makes."""
        return list(self._by_entry.get(_identity(item.entry), [item])) if item.entry else [item]

    def set_fields(self, edits: Edits) -> Changes:
        return self.paste(edits, ())

    def add_items(self, rows: Rows, after: Item | None = None) -> Changes:
        opened: _Opened = {}
        self._add(opened, rows, after)
        return _changes(opened)

    def written(self, item: Item, field: str) -> Any:
        """The field as it is written, with all its languages."""
        chosen = dict(zip(item.varied, item.chosen, strict=True))
        return ((item.entry.fields if item.entry else {}) | chosen).get(field)

    def column_names(self, item: Item) -> list[str]:
        """Those of the item's table, as `paste` takes them. There are none if it is written in YAML."""
        file = self._open({}, self._editable(item.entry).origin)
        names = file.column_names() if isinstance(file, TableItems) else []
        return ["count" if name == item.count_field else name for name in names]

    def paste(self, edits: Edits, rows: Rows, translated: Collection[str] = ()) -> Changes:
        """Sets fields and adds items at the end, as one change.

        The fields in `translated` are set in this language alone, even where one value stood for all.
        """
        opened: _Opened = {}
        for item, field, value in edits:
            if field in translated and not self._translator.is_translation(old := self.written(item, field)):
                entry = self._editable(item.entry)
                file = self._open(opened, entry.origin)
                if isinstance(file, TableItems) and field not in item.varied:
                    file.translate(entry, field)
                else:
                    value = dict.fromkeys(self._game.languages, old) | {self._translator.language: value}
            self._set(opened, item, _checked_name(field), as_typed(value))
        self._add(opened, rows, None)
        return _changes(opened)

    def copy_items(self, items: Iterable[Item]) -> Changes:
        """Repeats each written entry once, with all the items that it makes."""
        opened: _Opened = {}
        ids = FreeIds(self._items)
        for entry, _ in self._entries_of(items):
            if "id" in entry.each:
                raise UsageError(f"`each` gives the ids at {entry.place}, so a copy would repeat them. Add one there.")
            self._open(opened, entry.origin).copy(entry, ids)
        return _changes(opened)

    def delete_items(self, items: Iterable[Item]) -> Changes:
        """An entry goes with the last of its items. Some of them can go alone if its `each` is one list."""
        opened: _Opened = {}
        for entry, chosen in self._entries_of(items):
            file = self._open(opened, entry.origin)
            siblings = self.siblings(chosen[0])
            if {item.id for item in chosen} >= {item.id for item in siblings}:
                file.delete(entry)
                continue
            each = _each_of(entry, *entry.each) if len(entry.each) == 1 else None
            is_own = each and (each.file, each.path) == (entry.origin.file, (*entry.origin.path, "each"))
            if not each or not is_own or not isinstance(file, YamlItems):
                raise UsageError(
                    f"'{chosen[0].id}' is one of {len(siblings)} items that the entry at {entry.place} makes. "
                    "Delete them all, or change its `each`."
                )
            for item in chosen:
                file.delete_varied(each, entry, item.varied[0], item.chosen[0])
        return _changes(opened)

    def add_field(self, name: str) -> Changes:
        """Adds an empty column, or in YAML an empty value on the first item."""
        name = _checked_name(name.strip())
        opened = _Opened()
        if self._items and name in self._items[0].fields:
            raise UsageError(f"The items have a field '{name}' already. Choose another name.")
        entry = min(self._editable_entries(), key=lambda entry: entry.origin.path[-1:] == (-1,))
        self._open(opened, entry.origin).add_field(entry, name)
        return _changes(opened)

    def _set(self, opened: _Opened, item: Item, field: str, value: Any) -> None:
        entry = self._editable(item.entry)
        chosen = dict(zip(item.varied, item.chosen, strict=True))
        name = item.count_field if field == "count" and field not in chosen else field
        # A missing translation shows another language's text, and may well be filled in with just that.
        if as_typed(item.fields.get(field, "")) == value and not isinstance((entry.fields | chosen).get(name), dict):
            return
        if field in chosen:
            each = _each_of(entry, field)
            file = self._open(opened, each)
            assert isinstance(file, YamlItems)
            file.set_varied(each, entry, field, chosen[field], value)
            return
        if field == "id" and chosen and isinstance(value, str) and (stem := str(entry.fields.get("id", ""))):
            value = value.removesuffix(item.id.removeprefix(stem))
        self._open(opened, entry.origin).set(entry, name, value)

    def _add(self, opened: _Opened, rows: Rows, after: Item | None) -> None:
        if not rows:
            return
        if after is None:
            entry = max(reversed(self._editable_entries()), key=_takes_neighbours)
        else:
            entry = self._editable(after.entry)
        file = self._open(opened, entry.origin)
        count = next((item.count_field for item in self._items if item.place.file == entry.place.file), "")
        if not count:
            count = file.count_field(entry, self._outline.settings) if isinstance(file, TableItems) else "count"
        typed = [
            {
                count if name == "count" else _checked_name(name): value
                for name, value in as_typed(row).items()
                if not isinstance(value, str) or value.strip()
            }
            for row in rows
        ]
        file.add(entry, typed, FreeIds(self._items), is_last=after is None)

    def _open(self, opened: _Opened, origin: Origin) -> TableItems | YamlItems:
        if reason := self._file_reason(origin.file):
            raise UsageError(reason)
        name = _normal(origin.file)
        if name not in opened:
            try:
                data = self._folder.read_bytes(name)
            except Problem as problem:
                raise refusal(problem, name) from problem
            file = TextFile(data, name, origin.options.encoding)
            entries = [item.entry for item in self._items if item.entry and item.entry.origin.file == origin.file]
            if name.lower().endswith(_TABLES):
                lines = len({entry.place.line for entry in entries})
                opened[name] = data, TableItems(file, origin.options, self._translator, lines)
            else:
                opened[name] = data, YamlItems(file, self._key, self._translator, entries)
        return opened[name][1]

    @cached_property
    def _outline(self) -> Outline:
        return Outline(self._game, self._folder, self._key, self._translator)

    @cached_property
    def _by_entry(self) -> dict[object, list[Item]]:
        found: dict[object, list[Item]] = {}
        for item in self._items:
            if item.entry:
                found.setdefault(_identity(item.entry), []).append(item)
        return found

    def _entries_of(self, items: Iterable[Item]) -> list[tuple[Entry, list[Item]]]:
        found: dict[object, tuple[Entry, list[Item]]] = {}
        for item in items:
            entry = self._editable(item.entry)
            found.setdefault(_identity(entry), (entry, []))[1].append(item)
        return list(found.values())

    def _editable_entries(self) -> list[Entry]:
        if entries := [entry for entry in self._outline.entries if not self._reason(entry)]:
            return entries
        raise UsageError(self._reason(next(iter(self._outline.entries), None)))

    def _editable(self, entry: Entry | None) -> Entry:
        if self._reason(entry) or entry is None:
            raise UsageError(self._reason(entry))
        return entry

    def _reason(self, entry: Entry | None) -> str:
        if entry is None:
            return f"'{self._key}' is one piece with no items: give it `items` in game.yaml."
        if entry.origin.is_pictured:
            return f"These cells are drawn as a `picture` in {entry.origin.file}: change it or its `legend` there."
        return self._file_reason(entry.origin.file)

    def _file_reason(self, name: str) -> str:
        if name not in self._reasons:
            reason = ""
            if _normal(name) in map(_normal, self._game.sources):
                reason = f"{name} is downloaded: change it at its source, and run `pnp pull`."
            elif not (self._game.folder / _normal(name)).resolve().is_relative_to(self._game.folder):
                reason = f"{name} is outside the game's folder: change it there, or copy it into the game."
            elif name.lower().endswith(".json"):
                reason = f"{name} is JSON: change it in a text editor, or in the program that writes it."
            elif not name.lower().endswith(_TABLES + _YAML):
                reason = f"{name} is a workbook: change it in your spreadsheet program, and save it."
            self._reasons[name] = reason
        return self._reasons[name]


def _changes(opened: _Opened) -> Changes:
    return {name: new for name, (old, file) in opened.items() if (new := file.data()) != old}


def _normal(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/"))


def _identity(entry: Entry) -> object:
    return entry.place, entry.origin.path


def _each_of(entry: Entry, field: str) -> Origin:
    return next(origin for origin, fields in reversed(entry.origin.each) if field in fields)


def _takes_neighbours(entry: Entry) -> bool:
    return bool(entry.header) or any(isinstance(step, int) for step in entry.origin.path[-1:])


def _checked_name(field: str) -> str:
    if not field.strip() or field.strip().lower() in RESERVED_FIELDS:
        raise UsageError(f"A field can't be named '{field}'. Choose another name.")
    return str(as_typed(field))
