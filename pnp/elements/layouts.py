"""A game's layout files, each read into layers when it is first needed."""

from collections.abc import Collection, Iterator

from pnp.core.findings import AlreadyReported, Finding, Findings, Place, Problem, suggest
from pnp.elements.layer import Layer, templates
from pnp.elements.reading import read_layers
from pnp.elements.values import Definitions
from pnp.model.keys import with_keys
from pnp.model.languages import Translator
from pnp.model.templates import Expression, Template
from pnp.source.folder import Folder
from pnp.source.stock import STOCK
from pnp.source.yaml_file import parse_yaml

_DEEPEST_LOOK = 2


class Layouts:
    """A game's layouts in one language, each read when it is first used."""

    def __init__(self, folder: Folder, translator: Translator, known: Definitions) -> None:
        self._known = known
        self._folder = folder
        self._translator = translator
        self._findings = translator.findings
        self._read: dict[str, tuple[Layer, ...] | None] = {}
        self._errors: dict[str, list[Finding]] = {}

    @property
    def count(self) -> int:
        """How many have been read."""
        return len(self._read)

    def get(self, name: str) -> tuple[Layer, ...]:
        if name in self._read:
            # Each piece that uses a faulty layout hears of it.
            self._findings.extend(self._errors[name])
        else:
            folder, file = find_layout(self._folder, name)
            self._read[name] = None
            with (
                self._findings.listening() as self._errors[name],
                self._findings.catching(Place(folder.label + file, 1)),
            ):
                content = parse_yaml(
                    folder.read_text(file, findings=self._findings), folder.label + file, self._findings
                )
                top = with_keys(content, "a layout", ("layers",), self._findings, required=("layers",))
                self._read[name] = read_layers(
                    self._translator.deep(top["layers"], "layers"), self._known, self._findings
                )
        layers = self._read[name]
        if layers is None:
            raise AlreadyReported
        return layers

    def mistakes(self) -> list[Finding]:
        """Those in the fixed values of every layout read so far, and in the layouts that they name."""
        aside = Findings()
        unread = Layouts(
            self._folder, Translator(self._translator.language, self._translator.languages, aside), self._known
        )
        waiting = [layers for layers in self._read.values() if layers]
        seen = set(self._read)
        while waiting:
            for layer in _every_layer(waiting.pop()):
                for problem in layer.mistakes.values():
                    aside.add(problem)
                name = layer.fixed.get("use", layer.fixed.get("cells"))
                if name is not None and name not in seen:
                    seen.add(name)
                    with aside.catching(layer.place):
                        waiting.append(unread.get(name))
        return list(aside)

    def means_none(self, name: str) -> bool:
        """Whether the name asks for no layout: it is empty, or `none` in a game that has no layout of that name."""
        name = name.strip()
        return name == "" or (name.lower() == "none" and not any(map(self._folder.has, _files(name))))

    def is_alike_for_all(self, name: str, fields: Collection[str], depth: int = 0) -> bool:
        """True only if the layout draws the same for any values of those fields. It may say False of one that does."""
        if "{" in name or depth > _DEEPEST_LOOK or not (layers := self._read.get(name)):
            return False
        for layer in _every_layer(layers):
            tests = [one for one in (layer.condition, layer.loop[1] if layer.loop else None) if one]
            names = {*layer.names, *(read for one in tests for read in one.names)}
            if (
                layer.kind in ("markdown", "cells")
                or layer.may_read_number
                or not names.isdisjoint([*fields, "fields", "_piece"])
                or any("piece" in one.names for one in tests)
                or (layer.kind == "use" and not self.is_alike_for_all(layer.fixed.get("use", "{"), fields, depth + 1))
            ):
                return False
        return True

    def may_read(self, name: str, field: str, seen: set[str] | None = None) -> bool:
        """False only if nothing that the layout draws can depend on the field, through the id or `rows` either."""
        seen = set() if seen is None else seen
        if name in seen:
            return False
        seen.add(name)
        try:
            return "{" in name or self._layers_may_read(self.get(name), field, seen)
        except (Problem, AlreadyReported):
            return True

    def _layers_may_read(self, layers: tuple[Layer, ...], field: str, seen: set[str]) -> bool:
        for layer in layers:
            expressions = filter(None, [layer.condition, layer.loop[1] if layer.loop else None])
            readers: list[Template | Expression] = [*templates(dict(layer.values)), *expressions]
            used = layer.values.get("use")
            if (
                layer.kind in ("markdown", "cells", "piece")
                or any(field in str(reader.source) or reader.names & {"id", "fields"} for reader in readers)
                or self._layers_may_read(layer.children, field, seen)
                or (isinstance(used, Template) and self.may_read(str(used.source), field, seen))
            ):
                return True
        return False


def find_layout(own: Folder, name: str) -> tuple[Folder, str]:
    """The game's own file of that name, or else the stock one."""
    for folder in (own, STOCK):
        for file in _files(name):
            if folder.has(file):
                return folder, file
    known = [file[len("layouts/") : -len(".yaml")] for folder in (own, STOCK) for file in folder.glob("layouts/*.yaml")]
    raise Problem("missing-file", f"there is no layout '{name}'", suggest(name, known, f"Write layouts/{name}.yaml."))


def _files(name: str) -> tuple[str, str]:
    return f"layouts/{name}.yaml", f"layouts/{name}.yml"


def _every_layer(layers: tuple[Layer, ...]) -> Iterator[Layer]:
    for layer in layers:
        yield layer
        yield from _every_layer(layer.children)
