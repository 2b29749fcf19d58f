"""The files that hold a component's items, for a change to all of them."""

import posixpath
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from pnp.core.findings import Findings, UsageError
from pnp.editing.delimited_spans import DelimitedDocument
from pnp.editing.item_outline import ItemOutline, items_in
from pnp.editing.names import is_yaml
from pnp.editing.text_file import TextFile
from pnp.editing.trial import Trial
from pnp.editing.yaml_columns import ItemPart, item_parts
from pnp.editing.yaml_edits import with_value, without
from pnp.editing.yaml_spans import YamlDocument
from pnp.model.languages import Translator
from pnp.source.tables import TableOptions


class YamlSource(NamedTuple):
    file: TextFile
    document: YamlDocument
    parts: list[ItemPart]


class ItemSources:
    """The YAML files and the tables of some components, in every language."""

    def __init__(self, trial: Trial, keys: frozenset[str]) -> None:
        self._trial = trial
        self.yaml: dict[str, YamlSource] = {}
        self.tables: dict[str, TableOptions] = {}
        game = trial.game
        top = self._opened("game.yaml").document
        for key in sorted(keys):
            path, source = items_in(top.value, key)
            if source is not None:
                self._add("game.yaml", path)
            for language in game.languages:
                translator = Translator(language, game.languages, Findings(), game.base_languages)
                for entry in ItemOutline(game, trial.folder, key, translator).entries:
                    if entry.header:
                        self.tables[posixpath.normpath(entry.origin.file)] = entry.origin.options

    def _opened(self, name: str) -> YamlSource:
        if name not in self.yaml:
            file = TextFile(self._trial.folder.read_bytes(name), name, self._trial.game.encoding_of(name))
            self.yaml[name] = YamlSource(file, YamlDocument(file.text, name), [])
        return self.yaml[name]

    def _add(self, name: str, path: tuple[str, ...]) -> None:
        """Notes the items at a path in a YAML file, and those in the YAML files that they name."""
        source = self._opened(name)
        for part in item_parts(source.document.find(path), path, self._trial.game.languages):
            source.parts.append(part)
            for file in self.files_named_by(part):
                if is_yaml(file) and file not in self.yaml:
                    self._add(file, ())

    def files_named_by(self, part: ItemPart) -> list[str]:
        """Returns the files that a part names, by a name or a pattern. A mapping names none."""
        if part.node.kind != "scalar" or not part.node.text:
            return []
        folder = self._trial.folder
        names = [part.node.text] if folder.has(part.node.text) else folder.glob(part.node.text)
        return [posixpath.normpath(name) for name in names]

    @property
    def names(self) -> set[str]:
        """The files, other than game.yaml."""
        return {*self.yaml, *self.tables} - {"game.yaml"}

    def changed(
        self, in_table: Callable[[DelimitedDocument], str], in_yaml: Callable[[YamlDocument, list[ItemPart]], str]
    ) -> Trial:
        """Returns the game with `in_table` applied to each table, and `in_yaml` to each YAML file."""
        changes = {}
        for name, options in self.tables.items():
            file = TextFile(self._trial.folder.read_bytes(name), name, options.encoding)
            table = DelimitedDocument(file.text, name, self._trial.game.languages, options)
            changes[name] = file.encoded(in_table(table))
        for name, (file, document, parts) in self.yaml.items():
            text = in_yaml(document, [part for part in parts if part.node.kind == "mapping"])
            if text != file.text:
                changes[name] = file.encoded(text)
        return self._trial.then(changes)


def with_item_settings(trial: Trial, key: str, settings: dict[str, str]) -> Trial:
    """Writes the settings of a component's items. One that is empty is taken out."""

    def changed(text: str) -> str:
        path, source = items_in(YamlDocument(text).value, key)
        # A table that is only a file's name has no place for settings.
        holders = [path[:-1]] if path[-1] == "items" else []
        if isinstance(source, dict) and "file" in source:
            holders.append(path)
        for setting, value in settings.items():
            for holder in holders:
                with suppress(UsageError):
                    text = without(text, (*holder, setting))
            if value and holders:
                text = with_value(text, (*holders[-1], setting), value)
        return text

    return trial.with_rewritten("game.yaml", changed)
