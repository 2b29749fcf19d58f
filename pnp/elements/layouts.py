"""A game's layout files, each read into layers when it is first needed."""

from collections.abc import Collection, Iterator
from typing import Any, Protocol

from pnp.core.findings import AlreadyReported, Finding, Findings, Place, Problem, suggest
from pnp.elements.layer import Layer, templates
from pnp.elements.reading import read_layers
from pnp.elements.values import Definitions
from pnp.model.game import Game
from pnp.model.keys import with_keys
from pnp.model.languages import Translator
from pnp.model.templates import Expression, Template
from pnp.source.folder import Folder
from pnp.source.stock import STOCK
from pnp.source.values import Map
from pnp.source.yaml_file import parse_yaml

# How many `use` layers are followed to see whether a layout is the same for all items.
_DEEPEST_LOOK = 2


class GameFiles(Protocol):
    """A game, the folder that its files are in, and the findings that their mistakes go to."""

    game: Game
    findings: Findings

    @property
    def folder(self) -> Folder: ...


class Layouts:
    """A game's layouts in one language, each read when it is first used."""

    def __init__(self, files: GameFiles, definitions: Definitions, findings: Findings | None = None) -> None:
        self._files = files
        self.folder = files.folder
        self._definitions = definitions
        self._findings = files.findings if findings is None else findings
        game = files.game
        self._translator = Translator(definitions.edition.language, game.languages, self._findings, game.base_languages)
        if definitions.edition.phrasebook:
            from pnp.model.translating import PhrasebookTranslator

            self._translator = PhrasebookTranslator(self._translator, definitions.edition.phrasebook)
        # None stands for a layout that can't be read.
        self._read: dict[str, tuple[Layer, ...] | None] = {}
        self._errors: dict[str, list[Finding]] = {}
        # The places of the markdown layers that are written for each language.
        self.for_each_language: set[Place] = set()

    def get(self, name: str) -> tuple[Layer, ...]:
        """Returns a layout's layers. Raises a Problem if there is no such layout."""
        if name in self._read:
            # Each piece that uses a faulty layout hears of it.
            self._findings.extend(self._errors[name])
        else:
            folder, file = find_layout(self.folder, name)
            self._read[name] = None
            with self._findings.listening() as errors, self._findings.catching(Place(folder.label + file, 1)):
                self._errors[name] = errors
                self._read[name] = self._read_file(folder, file)
        layers = self._read[name]
        if layers is None:
            raise AlreadyReported
        return layers

    def _read_file(self, folder: Folder, file: str) -> tuple[Layer, ...]:
        source = folder.read_text(file, findings=self._findings)
        content = parse_yaml(source, folder.label + file, self._findings)
        layout = with_keys(content, "a layout", ("layers",), self._findings, required=("layers",))
        entries = self._translator.layers(layout["layers"], is_stock=folder is STOCK)
        self.for_each_language.update(self._markdown_for_each_language(layout["layers"]))
        return read_layers(entries, self._definitions, self._findings)

    def _markdown_for_each_language(self, written: Any, is_in_translation: bool = False) -> Iterator[Place]:
        if isinstance(written, list):
            for inner in written:
                yield from self._markdown_for_each_language(inner, is_in_translation)
        elif isinstance(written, Map):
            if "markdown" in written and (is_in_translation or self._translator.is_translation(written["markdown"])):
                yield written.place
            is_in_translation = is_in_translation or self._translator.is_translation(written)
            yield from self._markdown_for_each_language(list(written.values()), is_in_translation)

    def mistakes(self) -> list[Finding]:
        """Returns the mistakes in the fixed values of every layout read so far, and of the layouts that they name."""
        mistakes = Findings()
        unread = Layouts(self._files, self._definitions, mistakes)
        waiting = [layers for layers in self._read.values() if layers]
        seen = set(self._read)
        while waiting:
            for layer in _every_layer(waiting.pop()):
                for problem in layer.mistakes.values():
                    mistakes.add(problem)
                name = layer.fixed.get("use", layer.fixed.get("cells"))
                if name is not None and name not in seen:
                    seen.add(name)
                    with mistakes.catching(layer.place):
                        waiting.append(unread.get(name))
        return list(mistakes)

    def means_none(self, name: str) -> bool:
        """Says whether the name asks for no layout: it is empty, or `none` where no layout has that name."""
        name = name.strip()
        if name.lower() == "none":
            return not any(map(self.folder.has, _game_files(self.folder, name)))
        return name == ""

    def is_alike_for_all(self, name: str, fields: Collection[str], depth: int = 0) -> bool:
        """Says whether the layout surely draws the same for any values of those fields. In doubt it says no."""
        layers = self._read.get(name)
        if "{" in name or depth > _DEEPEST_LOOK or not layers:
            return False
        return all(self._is_alike(layer, fields, depth) for layer in _every_layer(layers))

    def _is_alike(self, layer: Layer, fields: Collection[str], depth: int) -> bool:
        if layer.kind in ("markdown", "cells") or layer.may_read_number:
            return False
        control_names = {name for expression in _controls(layer) for name in expression.names}
        if "piece" in control_names:
            return False
        if {*layer.names, *control_names} & {*fields, "fields", "_piece"}:
            return False
        if layer.kind == "use":
            return "use" in layer.fixed and self.is_alike_for_all(layer.fixed["use"], fields, depth + 1)
        return True

    def may_read(self, name: str, field: str, seen: set[str] | None = None) -> bool:
        """Says whether what the layout draws may depend on the field, even through the id. In doubt it says yes."""
        if seen is None:
            seen = set()
        if name in seen:
            return False
        seen.add(name)
        if "{" in name:
            return True
        try:
            return any(self._layer_may_read(layer, field, seen) for layer in _every_layer(self.get(name)))
        except (Problem, AlreadyReported):
            return True

    def _layer_may_read(self, layer: Layer, field: str, seen: set[str]) -> bool:
        if layer.kind in ("markdown", "cells", "piece"):
            return True
        readers: list[Template | Expression] = [*templates(dict(layer.values)), *_controls(layer)]
        if any(field in str(reader.source) or reader.names & {"id", "fields"} for reader in readers):
            return True
        used = layer.values.get("use")
        return isinstance(used, Template) and self.may_read(str(used.source), field, seen)


def _controls(layer: Layer) -> Iterator[Expression]:
    """Yields the expressions of the layer's `if` and `for`."""
    if layer.condition:
        yield layer.condition
    if layer.loop:
        yield layer.loop.values


def find_layout(game_folder: Folder, name: str) -> tuple[Folder, str]:
    """Returns the folder and file of the game's own layout of that name, or else of a base's or the stock one."""
    for folder in (game_folder, STOCK):
        for file in _game_files(folder, name):
            if folder.has(file):
                return folder, file
    files = [file for pattern in game_folder.in_each_game("layouts/*.yaml") for file in game_folder.glob(pattern)]
    files += STOCK.glob("layouts/*.yaml")
    names = [file.rpartition("/")[2].removesuffix(".yaml") for file in files]
    raise Problem("missing-file", f"there is no layout '{name}'", suggest(name, names, f"Write layouts/{name}.yaml."))


def _game_files(folder: Folder, name: str) -> list[str]:
    """Returns the files that may hold the layout, in the order in which they are tried."""
    return folder.in_each_game(f"layouts/{name}.yaml", f"layouts/{name}.yml")


def _every_layer(layers: tuple[Layer, ...]) -> Iterator[Layer]:
    for layer in layers:
        yield layer
        yield from _every_layer(layer.children)
