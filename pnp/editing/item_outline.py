"""Where a component's items are written, the empty lists and tables too, found without reading any table."""

from typing import Any

from pnp.core.findings import Findings, Place, Problem
from pnp.editing.text_file import refusal
from pnp.model.entries import Entry, Origin
from pnp.model.game import Game
from pnp.model.item_settings import ItemSettings, table_source
from pnp.model.item_sources import Entries, ItemFiles, Parsed, Reading
from pnp.model.languages import Translator
from pnp.source.folder import Folder
from pnp.source.tables import TABLE_SUFFIXES, Table
from pnp.source.values import Map, Value
from pnp.source.yaml_file import parse_yaml


class _FilesWithoutRows(ItemFiles):
    def _parsed(self, reading: Reading) -> Value:
        if not reading.file.lower().endswith(TABLE_SUFFIXES):
            return super()._parsed(reading)
        table = Table(Place(reading.file, 1))
        table.append(Map(table.place))
        return table


class _EntriesAndGaps(Entries):
    def add_source(self, source: Any, inherited: dict[str, Any], each: dict[str, Any], depth: int, at: Origin) -> None:
        if source == [] or (source == "" and not depth):
            self.found.append(Entry(inherited, each, source.place, None, at.below(-1)))
        else:
            super().add_source(source, inherited, each, depth, at)


class Outline:
    """In `entries`, one stands for each whole table, and one at the index -1 for each empty list."""

    def __init__(self, game: Game, folder: Folder, key: str, translator: Translator) -> None:
        self.entries: list[Entry] = []
        self.settings: ItemSettings = game.item_settings
        # Leads to the `items` in game.yaml.
        self.path: tuple[str, ...] = ()
        try:
            self._read(
                _FilesWithoutRows(folder, game.languages, game.item_settings, Findings(), Parsed()), key, translator
            )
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


def items_in(top: Any, key: str) -> tuple[tuple[str, ...], Any]:
    """The path to the items of a table or component in game.yaml, and what is written there, or None."""
    tables, components = (top.get(name) if isinstance(top, Map) else None for name in ("tables", "components"))
    if isinstance(tables, Map) and key in tables:
        source, beside = table_source(tables[key])
        return ("tables", key, "items") if beside else ("tables", key), source
    component = components.get(key) if isinstance(components, Map) else None
    return ("components", key, "items"), component.get("items") if isinstance(component, Map) else None
