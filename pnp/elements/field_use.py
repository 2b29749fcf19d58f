"""Which of a component's fields its own layouts read."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pnp.core.findings import AlreadyReported, Findings, Place, Problem
from pnp.elements.layer import Compiled, Layer, evaluated, templates
from pnp.elements.layouts import GameFiles, Layouts
from pnp.elements.values import Definitions
from pnp.model.game import Component
from pnp.model.templates import Template
from pnp.source.folder import Folder


class WatchedLayouts(Layouts):
    """Notes the layouts that each component is drawn with, since an item may choose its own."""

    def __init__(self, files: GameFiles, definitions: Definitions) -> None:
        super().__init__(files, definitions)
        # By the component's key, and then by the layout's name.
        self._used: defaultdict[str, dict[str, tuple[Layer, ...]]] = defaultdict(dict)
        # The keys of the components that are being drawn. One piece may show another.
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
            self._used[self._drawing[-1]][name] = layers
        return layers

    def names_read(self, component: Component) -> set[str]:
        """Returns the names that the layouts with which it has been drawn take from its items."""
        return _NamesRead(component, self._used[component.key], self.folder).all()

    def names_read_by(self, component: Component, layout: str) -> set[str]:
        """Returns the names that one of those layouts reads."""
        return _NamesRead(component, self._used[component.key], self.folder).of_layout(layout)


class _NamesRead:
    """Finds the names that a component's layouts take from its items, and not from `let`, `for` or `with`."""

    def __init__(self, component: Component, layouts: dict[str, tuple[Layer, ...]], folder: Folder) -> None:
        self._component = component
        self._layouts = layouts
        self._folder = folder
        self._of_layouts: dict[str, set[str]] = {}

    def all(self) -> set[str]:
        component = self._component
        cell_face = component.board.face if component.board else None
        names: set[str] = set()
        for layout in filter(None, [component.face, component.back, cell_face]):
            with suppress(Problem):
                names |= Template(layout, layout.place).names
            names |= self.of_layout(layout)
        return names

    def of_layout(self, name: str) -> set[str]:
        if "{" in name:
            # A template may have chosen any of the layouts that were used.
            return set().union(*(self.of_layout(used) for used in self._layouts if "{" not in used))
        if name not in self._of_layouts:
            # A layout may use itself.
            self._of_layouts[name] = set()
            self._of_layouts[name] = self._of_layers(self._layouts.get(name, ()))
        return self._of_layouts[name]

    def _of_layers(self, layers: tuple[Layer, ...]) -> set[str]:
        names: set[str] = set()
        given: set[str] = set()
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
            names |= self.of_layout(str(named.source)) - _mapping(layer, "with").keys()
        if isinstance(named, Template) and layer.kind == "markdown":
            names |= self._of_markdown(named) - _mapping(layer, "with").keys()
        if layer.loop:
            variables, values = layer.loop
            names = names.difference(variables) | values.names
        return names

    def _of_markdown(self, value: Template) -> set[str]:
        """Returns the names in the files that a Markdown layer names, which are templates too."""
        files: set[str] = set()
        names: set[str] = set()
        for item in self._component.designs:
            with suppress(Problem, AlreadyReported):
                files.add(self._folder.named_at(str(evaluated(value, item.fields)), value.origin(item.fields)))
        for file in files:
            with suppress(Problem, OSError):
                if "\n" not in file and self._folder.has(file):
                    source = self._folder.read_text(file, findings=Findings())
                    names |= Template(source, Place(file, 1)).names
        return names


def _mapping(layer: Layer, key: str) -> dict[str, Compiled]:
    value = layer.values.get(key)
    return value if isinstance(value, dict) else {}


def _names_in(value: Compiled) -> set[str]:
    return {name for template in templates(value) for name in template.names}
