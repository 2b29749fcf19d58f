"""Which of a component's fields its own layouts read."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pnp.core.findings import AlreadyReported, Findings, Place, Problem
from pnp.elements.layer import Compiled, Layer, evaluated, templates
from pnp.elements.layouts import Layouts
from pnp.elements.values import Definitions
from pnp.model.game import Component
from pnp.model.languages import Translator
from pnp.model.templates import Template
from pnp.source.folder import Folder


class WatchedLayouts(Layouts):
    """Notes the layouts that each component is drawn with, since an item may choose its own."""

    def __init__(self, folder: Folder, translator: Translator, known: Definitions) -> None:
        super().__init__(folder, translator, known)
        self.used: defaultdict[str, dict[str, tuple[Layer, ...]]] = defaultdict(dict)
        self._drawing: list[str] = []

    @contextmanager
    def drawing(self, component: Component) -> Iterator[None]:
        self._drawing.append(component.key)
        try:
            yield
        finally:
            self._drawing.pop()

    def get(self, name: str) -> tuple[Layer, ...]:
        layers = super().get(name)
        if self._drawing:
            self.used[self._drawing[-1]][name] = layers
        return layers

    @property
    def uses(self) -> int:
        return sum(map(len, self.used.values()))


class NamesRead:
    """Finds the names that a component's layouts take from its items, and not from `let`, `for` or `with`."""

    def __init__(
        self, component: Component, layouts: dict[str, tuple[Layer, ...]], folder: Folder, languages: tuple[str, ...]
    ) -> None:
        self._component, self._layouts = component, layouts
        self._folder, self._languages = folder, languages
        self._of_layouts: dict[str, set[str]] = {}

    def all(self) -> set[str]:
        component, names = self._component, set[str]()
        for layout in filter(None, [component.face, component.back, component.grid.face if component.grid else None]):
            with suppress(Problem):
                names |= Template(layout, layout.place).names
            names |= self._of_layout(layout)
        return names

    def _of_layout(self, name: str) -> set[str]:
        if "{" in name:
            return {read for used in self._layouts if "{" not in used for read in self._of_layout(used)}
        if name not in self._of_layouts:
            # A layout may use itself.
            self._of_layouts[name] = set()
            self._of_layouts[name] = self._of_layers(self._layouts.get(name, ()))
        return self._of_layouts[name]

    def _of_layers(self, layers: tuple[Layer, ...]) -> set[str]:
        names, given = set[str](), set[str]()
        for layer in layers:
            if layer.kind == "let":
                for name, value in _mapping(layer, "let").items():
                    names |= _names_in(value) - given
                    given.add(name)
            else:
                names |= self._of_layer(layer) - given
        return names

    def _of_layer(self, layer: Layer) -> set[str]:
        names = {*layer.names, *self._of_layers(layer.children)}
        if layer.condition:
            names |= layer.condition.names
        named = layer.values.get(layer.kind)
        if isinstance(named, Template) and layer.kind in ("use", "cells"):
            names |= self._of_layout(str(named.source)) - _mapping(layer, "with").keys()
        if isinstance(named, Template) and layer.kind == "markdown":
            names |= self._of_markdown(named) - _mapping(layer, "with").keys()
        if layer.loop:
            variables, values = layer.loop
            names = names.difference(variables) | values.names
        return names

    def _of_markdown(self, value: Template) -> set[str]:
        """A Markdown layer may name a file, which is a template too."""
        files, names = set[str](), set[str]()
        for item in self._component.designs:
            with suppress(Problem, AlreadyReported):
                files.add(str(evaluated(value, item.fields)))
        for file in files:
            with suppress(Problem, OSError):
                if "\n" not in file and self._folder.has(file):
                    names |= Template(self._folder.read_text(file, findings=Findings()), Place(file, 1)).names
        return names


def _mapping(layer: Layer, key: str) -> dict[str, Compiled]:
    value = layer.values.get(key)
    return value if isinstance(value, dict) else {}


def _names_in(value: Compiled) -> set[str]:
    return {name for template in templates(value) for name in template.names}
