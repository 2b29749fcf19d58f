"""Where a component's items are written, the empty lists and tables too, found without reading any table."""

from typing import Any, NamedTuple

from pnp.core.findings import Findings, Place, Problem
from pnp.editing.text_file import refusal
from pnp.model.entries import Entry, Origin
from pnp.model.game import Game
from pnp.model.item_settings import ItemSettings, table_source
from pnp.model.item_sources import Entries, ItemFiles, Parsed, Reading
from pnp.model.languages import Translator
from pnp.source.folder import Folder
from pnp.source.tables import TABLE_SUFFIXES, TableRows
from pnp.source.values import Map, Value
from pnp.source.yaml_file import parse_yaml

# The index of the entry that stands for an empty list. A new item goes after it, and so comes first.
_BEFORE_FIRST = -1


def is_empty_list(entry: Entry) -> bool:
    return entry.origin.path[-1:] == (_BEFORE_FIRST,)


class _FilesWithoutRows(ItemFiles):
    """Reads each table as one empty row."""

    def _parsed(self, reading: Reading) -> Value:
        if not reading.file.lower().endswith(TABLE_SUFFIXES):
            return super()._parsed(reading)
        table = TableRows(Place(reading.file, 1))
        table.append(Map(table.place))
        return table


class _EntriesAndGaps(Entries):
    """Finds the entries, and adds one for each empty list."""

    def add_source(self, source: Any, inherited: dict[str, Any], each: dict[str, Any], depth: int, at: Origin) -> None:
        if source == [] or (source == "" and not depth):
            self.found.append(Entry(inherited, each, source.place, None, at.below(_BEFORE_FIRST)))
        else:
            super().add_source(source, inherited, each, depth, at)


class ItemOutline:
    """The places that hold a component's items.

    In `entries`, one stands for each whole table, and one for each empty list.
    """

    def __init__(self, game: Game, folder: Folder, key: str, translator: Translator) -> None:
        self.entries: list[Entry] = []
        self.settings: ItemSettings = game.item_settings
        # Leads to the `items` in game.yaml.
        self.path: tuple[str, ...] = ()
        try:
            files = _FilesWithoutRows(folder, game.languages, game.item_settings, Findings(), Parsed())
            self._read(files, key, translator)
        except Problem as problem:
            raise refusal(problem, "game.yaml") from problem

    def _read(self, files: ItemFiles, key: str, translator: Translator) -> None:
        top = parse_yaml(files.folder.read_text("game.yaml"), "game.yaml", files.findings)
        self.path, source = items_in(top, key)
        if source is None:
            return
        beside = top[self.path[0]][key] if isinstance(top, Map) and len(self.path) > 2 else None
        entries = _EntriesAndGaps(files, translator, self.settings, beside)
        entries.add_source(source, {}, {}, 0, Origin())
        self.entries = entries.found
        self.settings = entries.settings


class WrittenItems(NamedTuple):
    path: tuple[str, ...]
    # What game.yaml has at that path, or None.
    source: Any


def items_in(top: Any, key: str) -> WrittenItems:
    """Finds the items of a table or a component in game.yaml."""
    tables = _member(top, "tables")
    if isinstance(tables, Map) and key in tables:
        source, settings = table_source(tables[key])
        path = ("tables", key, "items") if settings else ("tables", key)
        return WrittenItems(path, source)
    component = _member(_member(top, "components"), key)
    return WrittenItems(("components", key, "items"), _member(component, "items"))


def _member(mapping: Any, key: str) -> Any:
    return mapping.get(key) if isinstance(mapping, Map) else None
