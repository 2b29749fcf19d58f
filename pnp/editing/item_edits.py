"""Changes to the items of a component or a table, in whichever YAML, CSV or TSV files hold them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from pnp.core.findings import Findings, Problem, UsageError
from pnp.core.records import Record
from pnp.editing.free_ids import FreeIds
from pnp.editing.item_outline import ItemOutline, is_empty_list
from pnp.editing.names import checked_name, is_delimited, is_yaml, normal_name, typed_row
from pnp.editing.saving import NewFiles
from pnp.editing.table_items import TableItems
from pnp.editing.text_file import TextFile, refusal
from pnp.editing.yaml_items import YamlItems
from pnp.editing.yaml_writing import as_typed
from pnp.model.entries import Entry, Origin
from pnp.model.game import Game, Item
from pnp.model.item_ids import IdMaker, joined
from pnp.model.languages import Translator
from pnp.source.folder import Folder

# Each item with one of its fields, and the field's new value.
Edits = Sequence[tuple[Item, str, Any]]
Rows = Sequence[Mapping[str, Any]]


class _OpenedFile(Record):
    old_data: bytes
    items: TableItems | YamlItems


# The files that one change has touched so far, by name.
_Opened = dict[str, _OpenedFile]


class ItemEditor:
    """Works out changes to items, and writes nothing.

    Each call starts from the files as `folder` gives them, which must be those that `game` was read from.
    """

    def __init__(self, game: Game, folder: Folder, key: str, language: str | None = None) -> None:
        self._game = game
        self._folder = folder
        self._key = key
        component = game.edition(language).components.get(key)
        self._items = component.rows if component else game.items(key, language)
        self._translator = Translator(game.edition(language).language, game.languages, Findings(), game.base_languages)
        self._reasons: dict[str, str] = {}

    def read_only_reason(self, item: Item | None = None) -> str:
        """Says why the item can't be changed here, and where it can be. The answer is empty if it can be here.

        With no item, the answer is about the whole table, and is empty if any part of that can be changed.
        """
        if item is not None:
            return self._reason(item.entry)
        if any(not self._reason(other.entry) for other in self._items):
            return ""
        if not self._outline.entries:
            return self._reason(None)
        reasons = [self._reason(entry) for entry in self._outline.entries]
        return reasons[0] if all(reasons) else ""

    def siblings(self, item: Item) -> list[Item]:
        """Returns all the items that the same written entry makes."""
        return list(self._by_entry.get(_identity(item.entry), [item])) if item.entry else [item]

    def set_fields(self, edits: Edits) -> NewFiles:
        return self.paste(edits, ())

    def add_items(self, rows: Rows, after: Item | None = None) -> NewFiles:
        opened: _Opened = {}
        self._add(opened, rows, after)
        return _changes(opened)

    def written(self, item: Item, field: str) -> Any:
        """Returns the field as it is written, with all its languages."""
        if field in item.varied:
            return item.chosen[item.varied.index(field)]
        return item.entry.fields.get(field) if item.entry else None

    def column_names(self, item: Item) -> list[str]:
        """Returns the columns of the item's table, as `paste` takes them. An item in YAML has none."""
        file = self._open({}, self._editable(item.entry).origin)
        names = file.column_names() if isinstance(file, TableItems) else []
        return ["count" if name == item.count_field else name for name in names]

    def paste(
        self, edits: Edits, rows: Rows, translated: Collection[str] = (), keeping_ids: Iterable[Item] = ()
    ) -> NewFiles:
        """Sets fields and adds items at the end, as one change.

        The fields in `translated` are set in this language alone, even where one value stood for all.
        The items in `keeping_ids` have their present ids written down.
        """
        opened: _Opened = {}
        for item, field, value in edits:
            old = self.written(item, field)
            if field in translated and not self._translator.is_translation(old):
                entry = self._editable(item.entry)
                file = self._open(opened, entry.origin)
                if isinstance(file, TableItems) and field not in item.varied:
                    file.translate(entry, field)
                else:
                    value = dict.fromkeys(self._game.languages, old) | {self._translator.language: value}
            self._set(opened, item, checked_name(field), as_typed(value))
        for item in keeping_ids:
            entry = self._editable(item.entry)
            self._open(opened, entry.origin).set(entry, "id", as_typed(item.id))
        self._add(opened, rows, None)
        return _changes(opened)

    def with_ids(self, ids: Iterable[tuple[Item, str]]) -> NewFiles:
        """Writes the ids of items that have none. The ending that `each` adds is not written."""
        opened: _Opened = {}
        maker = IdMaker("", self._game.languages, ())
        for item, name in ids:
            entry = self._editable(item.entry)
            stem = name.removesuffix(joined(*map(maker.part, item.chosen))).removesuffix("-")
            if stem:
                self._open(opened, entry.origin).set(entry, "id", as_typed(stem))
        return _changes(opened)

    def copy_items(self, items: Iterable[Item]) -> NewFiles:
        """Repeats each written entry once, with all the items that it makes."""
        opened: _Opened = {}
        ids = FreeIds(self._items)
        for entry, _ in self._entries_of(items):
            if "id" in entry.each:
                raise UsageError(f"`each` gives the ids at {entry.place}, so a copy would repeat them. Add one there.")
            self._open(opened, entry.origin).copy(entry, ids)
        return _changes(opened)

    def delete_items(self, items: Iterable[Item]) -> NewFiles:
        """Deletes items. An entry that makes several goes only with all of them, unless its `each` is one list."""
        opened: _Opened = {}
        for entry, chosen in self._entries_of(items):
            file = self._open(opened, entry.origin)
            siblings = self.siblings(chosen[0])
            if {item.id for item in chosen} >= {item.id for item in siblings}:
                file.delete(entry)
                continue
            each = _each_of(entry, *entry.each) if len(entry.each) == 1 else None
            is_own = each and each.file == entry.origin.file and each.path == (*entry.origin.path, "each")
            if not each or not is_own or not isinstance(file, YamlItems):
                raise UsageError(
                    f"'{chosen[0].id}' is one of {len(siblings)} items that the entry at {entry.place} makes. "
                    "Delete them all, or change its `each`."
                )
            for item in chosen:
                file.delete_varied(each, entry, item.varied[0], item.chosen[0])
        return _changes(opened)

    def add_field(self, name: str) -> NewFiles:
        """Adds an empty column, or in YAML an empty value on the first item."""
        name = checked_name(name.strip())
        opened = _Opened()
        if self._items and name in self._items[0].fields:
            raise UsageError(f"The items have a field '{name}' already. Choose another name.")
        entry = min(self._editable_entries(), key=is_empty_list)
        self._open(opened, entry.origin).add_field(entry, name)
        return _changes(opened)

    def _set(self, opened: _Opened, item: Item, field: str, value: Any) -> None:
        entry = self._editable(item.entry)
        chosen = dict(zip(item.varied, item.chosen, strict=True))
        name = item.count_field if field == "count" and field not in chosen else field
        # A missing translation shows another language's text, and may well be filled in with just that.
        is_translation = isinstance(self.written(item, name), dict)
        if as_typed(item.fields.get(field, "")) == value and not is_translation:
            return
        if field in chosen:
            each = _each_of(entry, field)
            file = self._open(opened, each)
            assert isinstance(file, YamlItems)
            file.set_varied(each, entry, field, chosen[field], value)
            return
        if field == "id" and chosen and isinstance(value, str):
            # `each` adds an ending to the written id, and that ending is not written.
            stem = str(entry.fields.get("id", ""))
            if stem:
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
        count_field = next((item.count_field for item in self._items if item.place.file == entry.place.file), "")
        if not count_field:
            count_field = file.count_field(entry, self._outline.settings) if isinstance(file, TableItems) else "count"
        typed = [typed_row(row, count_field) for row in rows]
        file.add(entry, typed, FreeIds(self._items), is_last=after is None)

    def _open(self, opened: _Opened, origin: Origin) -> TableItems | YamlItems:
        if reason := self.file_reason(origin.file):
            raise UsageError(reason)
        name = normal_name(origin.file)
        if name not in opened:
            try:
                data = self._folder.read_bytes(name)
            except Problem as problem:
                raise refusal(problem, name) from problem
            file = TextFile(data, name, origin.options.encoding)
            entries = [item.entry for item in self._items if item.entry and item.entry.origin.file == origin.file]
            if is_delimited(name):
                lines = len({entry.place.line for entry in entries})
                opened[name] = _OpenedFile(data, TableItems(file, origin.options, self._translator, lines))
            else:
                opened[name] = _OpenedFile(data, YamlItems(file, self._key, self._translator, entries))
        return opened[name].items

    @cached_property
    def _outline(self) -> ItemOutline:
        return ItemOutline(self._game, self._folder, self._key, self._translator)

    @cached_property
    def _by_entry(self) -> dict[object, list[Item]]:
        groups: dict[object, list[Item]] = {}
        for item in self._items:
            if item.entry:
                groups.setdefault(_identity(item.entry), []).append(item)
        return groups

    def _entries_of(self, items: Iterable[Item]) -> list[tuple[Entry, list[Item]]]:
        """Groups items by the written entry that makes them."""
        entries: dict[object, Entry] = {}
        groups: dict[object, list[Item]] = {}
        for item in items:
            entry = self._editable(item.entry)
            entries.setdefault(_identity(entry), entry)
            groups.setdefault(_identity(entry), []).append(item)
        return [(entries[identity], group) for identity, group in groups.items()]

    def _editable_entries(self) -> list[Entry]:
        if entries := [entry for entry in self._outline.entries if not self._reason(entry)]:
            return entries
        raise UsageError(self._reason(next(iter(self._outline.entries), None)))

    def _editable(self, entry: Entry | None) -> Entry:
        """Returns the entry. Raises UsageError if it can't be changed here."""
        if self._reason(entry) or entry is None:
            raise UsageError(self._reason(entry))
        return entry

    def _reason(self, entry: Entry | None) -> str:
        """Says why an entry can't be changed here. It is empty if it can."""
        if entry is None:
            return f"'{self._key}' is one piece with no items: give it `items` in game.yaml."
        if entry.origin.is_pictured:
            return f"These cells are drawn as a `picture` in {entry.origin.file}: change it or its `legend` there."
        return self.file_reason(entry.origin.file)

    def file_reason(self, name: str) -> str:
        """Says why a file of items can't be changed here. The answer is empty if it can."""
        if name not in self._reasons:
            self._reasons[name] = _why_read_only(name, self._game)
        return self._reasons[name]


def _why_read_only(file: str, game: Game) -> str:
    if normal_name(file) in map(normal_name, game.sources):
        return f"{file} comes from the web: change it there, and download it again with `pnp pull`."
    if not (game.folder / normal_name(file)).resolve().is_relative_to(game.folder):
        return f"{file} is outside the game's folder: change it there, or copy it into the game."
    if file.lower().endswith(".json"):
        return f"{file} is JSON: change it in a text editor, or in the program that writes it."
    if not is_delimited(file) and not is_yaml(file):
        return f"{file} is a workbook: change it in your spreadsheet program, and save it."
    return ""


def _changes(opened: _Opened) -> NewFiles:
    changes = {}
    for name, file in opened.items():
        data = file.items.data()
        if data != file.old_data:
            changes[name] = data
    return changes


def _identity(entry: Entry) -> object:
    """Returns a key that is the same for an entry in every item that it makes."""
    return entry.place, entry.origin.path


def _each_of(entry: Entry, field: str) -> Origin:
    """Returns where the innermost `each` that gives a field is written."""
    return next(origin for origin, fields in reversed(entry.origin.each) if field in fields)


def _takes_neighbours(entry: Entry) -> bool:
    """Says whether an entry is in a table or a list, so that another can follow it."""
    path = entry.origin.path
    is_in_list = bool(path) and isinstance(path[-1], int)
    return bool(entry.header) or is_in_list
