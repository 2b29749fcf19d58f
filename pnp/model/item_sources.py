"""Files and groups of items as one flat list of entries, each with the fields that it inherits."""

import re
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from pnp.core import limits
from pnp.core.findings import Findings, Place, Problem, SettingsPath
from pnp.core.records import replace
from pnp.graphics.digests import digest_of
from pnp.model.boards import pictured_cells
from pnp.model.entries import Entry, Origin
from pnp.model.extending import BaseGame
from pnp.model.game import Item
from pnp.model.item_settings import ITEM_SETTINGS, ItemSettings, with_settings
from pnp.model.keys import as_mapping, with_keys, wrong
from pnp.model.languages import Translator
from pnp.source.folder import Folder
from pnp.source.tables import TABLE_SUFFIXES, TableOptions, TableRows, read_table
from pnp.source.tables.reading import OTHER_SPREADSHEETS, SAVE_AS_XLSX, WORKBOOK_SUFFIXES
from pnp.source.values import Map, Seq, Value, text
from pnp.source.yaml_file import parse_yaml

_WHAT_ITEMS_ARE = "Name a YAML, JSON, CSV, TSV, XLSX or ODS file, or list the items here, each after a dash."


class Reading(NamedTuple):
    """A file, and all that decides how it is read."""

    file: str
    options: TableOptions
    languages: tuple[str, ...]
    # Leads to its settings in game.yaml, and says whether other files have the same ones.
    path: SettingsPath
    shares_settings: bool


class Parsed:
    """What earlier readings of the game made, so that a save costs only the file, or the rows, that changed."""

    def __init__(self) -> None:
        # Each with its digest and findings.
        self.files: dict[Reading, tuple[str, Value, Findings]] = {}
        # For each way in which a table is read: its items, by the id of their rows.
        self.items: dict[Hashable, dict[int, Item]] = {}


class ItemFiles:
    """Reads each file of items once, however many languages use it."""

    def __init__(
        self,
        folder: Folder,
        languages: tuple[str, ...],
        settings: ItemSettings,
        findings: Findings,
        earlier: Parsed,
        bases: Sequence[BaseGame] = (),
    ) -> None:
        self.settings = settings
        self.folder = folder
        self.languages = languages
        self.findings = findings
        self.earlier = earlier
        # In the language at hand, across all its tables and components.
        self.items_made = 0
        self._read: dict[Reading, Value] = {}
        self._bases = {base.prefix: base for base in bases}

    def silent_copy(self) -> "ItemFiles":
        """Returns the same files, for a reading that reports nothing and leaves no trace."""
        return ItemFiles(self.folder, self.languages, self.settings, Findings(), Parsed(), list(self._bases.values()))

    def settings_at(self, place: Place) -> ItemSettings:
        """Returns the settings of the game that the place is in: a base's tables are read as the base reads them."""
        base = self._bases.get(self.folder.base_of(place.file))
        return base.item_settings if base else self.settings

    def _languages_of(self, file: str) -> tuple[str, ...]:
        base = self._bases.get(self.folder.base_of(file))
        return base.languages if base else self.languages

    def read(self, pattern: str, settings: ItemSettings, is_only_source: bool) -> Iterator[tuple[Reading, Value]]:
        """Yields the content of each matching file, and of each sheet that the settings name."""
        is_glob = bool(re.search(r"[*?\[]", pattern)) and not self.folder.has(pattern)
        names = self.folder.glob(pattern) if is_glob else [pattern]
        if not names:
            raise Problem("missing-file", f"no file matches '{pattern}'", "Files are named from the game's folder.")
        for name in names:
            if not name.lower().endswith((*TABLE_SUFFIXES, ".yaml", ".yml")):
                hint = SAVE_AS_XLSX if name.lower().endswith(OTHER_SPREADSHEETS) else _WHAT_ITEMS_ARE
                raise Problem("bad-value", f"'{name}' is not a file of items that pnp can read", hint)
            sheets = settings.sheets if name.lower().endswith(WORKBOOK_SUFFIXES) else ()
            for sheet in sheets or [""]:
                options = replace(settings.table, sheet=sheet)
                reading = Reading(name, options, self._languages_of(name), settings.path, is_glob or not is_only_source)
                if reading not in self._read:
                    self._read[reading] = self._parsed(reading)
                yield reading, self._read[reading]

    def _parsed(self, reading: Reading) -> Value:
        name, options, languages, path, shares_settings = reading
        digest = digest_of(self.folder.read_bytes(name))
        old_digest, old, _ = self.earlier.files.get(reading, (None, None, None))
        if old_digest != digest:
            found = Findings()
            value: Value
            if name.lower().endswith(TABLE_SUFFIXES):
                value = read_table(self.folder, name, languages, options, found, True, old, path, shares_settings)
            else:
                source = self.folder.read_text(name, options.encoding, found, () if shares_settings else path)
                value = parse_yaml(source, name, found)
                if value == "":
                    hint = "List the items in it, each after a dash."
                    raise Problem("bad-value", "this file of items is empty", hint, value.place)
            self.earlier.files[reading] = digest, value, found
        _, value, found = self.earlier.files[reading]
        self.findings.extend(found)
        return value


def _is_file_name(source: Any) -> bool:
    return bool(re.search(r"\.\w+$|\*", str(source))) and not isinstance(source, float)


class Entries:
    """Collects the entries of one component or table, from all its groups and files."""

    def __init__(self, files: ItemFiles, translator: Translator, settings: ItemSettings, beside: Map | None) -> None:
        """`beside` is the mapping that has the key `items`, and the settings next to it."""
        self.files = files
        self.translator = translator
        self.settings = with_settings(settings, beside, translator) if beside else settings
        self._path_of_items = (*settings.path, "items") if beside else settings.path
        self.found: list[Entry] = []
        # Single items with a mistake, and whether a whole file or group is missing.
        self.unreadable: list[Entry] = []
        self.is_incomplete = False
        self._sources = 0

    def add_source(self, source: Any, inherited: dict[str, Any], each: dict[str, Any], depth: int, at: Origin) -> None:
        """Adds the entries of whatever stands after `items:` or in its list: a list, a file, a group or an item."""
        picked = self.translator.pick(source, "items")
        origin = at.picked(source, picked)
        if self.translator.falls_back(source):
            origin = replace(origin, is_for_one_language=at.is_for_one_language)
        try:
            self._count_source(depth)
            self._add_picked(picked, inherited, each, depth, origin)
        except Problem as problem:
            if problem.code == "limit":
                raise problem.at(picked.place) from None
            self.files.findings.add(problem.at(picked.place))
            self._note_lost(picked, depth)

    def _count_source(self, depth: int) -> None:
        self._sources += 1
        if self._sources > limits.PIECES:
            hint = "Do files name each other many times?"
            raise limits.exceeded("the number of groups and items", limits.PIECES, hint)
        if depth > limits.NESTING:
            raise limits.exceeded("the depth of groups", limits.NESTING, "Does a file of items name itself?")

    def _add_picked(self, source: Any, inherited: dict[str, Any], each: dict[str, Any], depth: int, at: Origin) -> None:
        if isinstance(source, Seq):
            for index, entry in enumerate(source):
                self.add_source(entry, inherited, each, depth + 1, at.below(index))
        elif not isinstance(source, Map):
            if not _is_file_name(source):
                raise wrong(source, "an item", "a mapping of fields or a file's name", _WHAT_ITEMS_ARE)
            self._add_files(source, inherited, each, depth, at)
        elif depth == 0 and "file" in source and "items" not in source:
            self._add_file_with_settings(source, at)
        else:
            self._add_mapping(source, inherited, each, depth, at)

    def _note_lost(self, source: Any, depth: int) -> None:
        """Notes what a mistake in the source has cost: one item, or a whole file or group."""
        if depth and isinstance(source, Map) and "items" not in source:
            varied = source.get("each")
            self.unreadable.append(Entry(source, varied if isinstance(varied, Map) else {}, source.place))
        elif depth and not isinstance(source, Map | Seq) and not _is_file_name(source):
            self.unreadable.append(Entry({}, {}, source.place))
        else:
            self.is_incomplete = True

    def _add_file_with_settings(self, source: Map, at: Origin) -> None:
        """Adds the entries of `items: {file: …}`, whose other keys say how the file is read."""
        with_keys(source, "`items`", ("file", *ITEM_SETTINGS), self.files.findings)
        self.settings = with_settings(self.settings, source, self.translator)
        self.settings = replace(self.settings, path=(*self._path_of_items, *at.path))
        name = self.translator.pick(source["file"], "file")
        if name is not source["file"] and not self.translator.falls_back(source["file"]):
            at = replace(at, is_for_one_language=True)
        self._add_files(name, inherited={}, each={}, depth=0, at=at)

    def _add_files(self, written: Any, inherited: dict[str, Any], each: dict[str, Any], depth: int, at: Origin) -> None:
        name = self.files.folder.named_at(str(written), written.place)
        is_only_source = depth == 0 and not at.is_for_one_language
        for reading, content in self.files.read(name, self.settings, is_only_source):
            top = Origin(reading.file, (), reading.options, False, at.each, at.is_for_one_language)
            if isinstance(content, TableRows):
                shared = inherited
                if len(self.settings.sheets) > 1:
                    shared = inherited | {"sheet": text(reading.options.sheet, content.place)}
                for row in content:
                    self._add(Entry(shared | row if shared else row, each, row.place, content.place, top))
            else:
                self.add_source(content, inherited, each, depth + 1, top)

    def _add_mapping(self, entry: Map, inherited: dict[str, Any], each: dict[str, Any], depth: int, at: Origin) -> None:
        is_picture = "picture" in entry and isinstance(entry.get("legend"), Map)
        own = ("items", "each", "picture", "legend") if is_picture else ("items", "each")
        fields = inherited | {key: value for key, value in entry.items() if key not in own}
        # The nearest setting of a field wins, whether it is one value or several.
        each = {key: values for key, values in each.items() if key not in entry}
        if "each" in entry:
            varied = as_mapping(self.translator.pick(entry["each"], "each"), "`each`")
            each |= varied
            origin_of_each = at.below("each").picked(entry["each"], varied)
            at = replace(at, each=(*at.each, (origin_of_each, tuple(varied))))
        if is_picture:
            for cell in pictured_cells(entry):
                self._add(Entry(fields | cell, each, cell.place, None, replace(at, is_pictured=True)))
        if "items" in entry:
            self.add_source(entry["items"], fields, each, depth + 1, at.below("items"))
        elif not is_picture:
            self._add(Entry(fields, each, entry.place, None, at))

    def _add(self, entry: Entry) -> None:
        self.found.append(entry)
        if len(self.found) + self.files.items_made > limits.PIECES:
            raise limits.exceeded("the number of items", limits.PIECES, "Split the game.", entry.place)
