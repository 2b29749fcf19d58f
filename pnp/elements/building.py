"""Layers and a scope as a tree of elements. A layer gives one element for each set of the values that it reads."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Place, Problem
from pnp.elements.board_views import cell_scope, link_scope
from pnp.elements.containers import BoardPart, Cell, Cells
from pnp.elements.element import Element, Faulty, origin
from pnp.elements.inherited_files import with_real_paths
from pnp.elements.kinds import BOX_SHAPES, ELEMENTS, HOLDERS, KEYS
from pnp.elements.layer import Layer, evaluated
from pnp.elements.layouts import Layouts
from pnp.elements.scopes import PieceFacts, loop_scopes, with_built_ins, with_names
from pnp.elements.values import Definitions
from pnp.model.expressions import Scope
from pnp.model.game import Component
from pnp.model.phrases import Translatable
from pnp.model.templates import Template
from pnp.source.stock import STOCK
from pnp.source.values import Styled, Text, text

# A board may draw this many more layers for each of its places and links.
_LAYERS_FOR_A_CELL = 100
_WITH_CHILDREN = (*HOLDERS, "use", "cells")
# Stacks nest more than groups do, so each counts as this share of a level.
_STACK_DEPTH = 0.25
# With no picture, these are never read.
_OF_A_PICTURE = ("fit", "slice", "focus", "crop")
# The keys that tell where a faulty layer would have been.
_OF_A_PLACE = ("box", *BOX_SHAPES, "rotate", "width", "height", "grow")


class ElementBuilder:
    """Makes elements. A mistake becomes a Faulty element, and only a limit is raised."""

    def __init__(self, layouts: Layouts, definitions: Definitions) -> None:
        self._layouts = layouts
        self._definitions = definitions
        self._folder = layouts.folder
        self._made: dict[Any, Element] = {}
        self._layout_names: dict[tuple[str, Place], Template] = {}
        # These three are about the side that is being built.
        self._depth = 0.0
        self._layers_left = 0
        self._has_cells = False

    def layout_name(self, name: Text, scope: Scope) -> str:
        """Works out the name of a layout, which may be a template."""
        key = (name, name.place)
        if key not in self._layout_names:
            self._layout_names[key] = Template(name, name.place)
        return self._layout_names[key].text(scope)

    def tree(self, layout: Text, scope: Scope, cells: Text | None = None) -> tuple[Element, ...]:
        """Builds a whole side. A board's `cells` go on top, unless the layout places them itself."""
        self._depth = 0
        self._layers_left = limits.LAYERS_DRAWN
        self._has_cells = False
        elements = self._of_layout(layout, scope)
        if cells is None or self._has_cells:
            return elements
        board = self._cells(scope["_board"], cells, scope)
        return (*elements, Cells({"layer": _layer_at(cells.place), "scope": {}, "children": board}))

    def forget(self, element: Element) -> None:
        """Drops a failed element from the cache, so that the next item's error names its own line."""
        self._made.pop(self._cache_key(element.layer, element.scope, element.children), None)

    def _of_layout(self, name: Text, scope: Scope) -> tuple[Element, ...]:
        try:
            layers = self._layouts.get(self.layout_name(name, scope))
        except (Problem, AlreadyReported) as error:
            return (self._faulty(_layer_at(name.place), scope, error),)
        return self._elements(layers, scope, 1)

    def _elements(self, layers: tuple[Layer, ...], scope: Scope, added_depth: float) -> tuple[Element, ...]:
        if self._depth > limits.LAYOUT_DEPTH:
            message = f"layouts nest more than {limits.LAYOUT_DEPTH} deep"
            raise Problem("limit", message, "Does a layout `use` itself?", layers[0].place if layers else None)
        if layers and "_piece" in scope and layers[0].place.file.startswith(STOCK.label):
            scope = with_built_ins(scope)
        elements: list[Element] = []
        self._depth += added_depth
        for layer in layers:
            if layer.kind != "let":
                self._add_elements(layer, scope, elements)
                continue
            try:
                scope = with_names(layer, scope)
            except (Problem, AlreadyReported) as error:
                # Later layers may need what it would have named.
                elements.append(self._faulty(layer, scope, error))
                break
        self._depth -= added_depth
        return tuple(elements)

    def _add_elements(self, layer: Layer, scope: Scope, elements: list[Element]) -> None:
        """Adds an element for each turn of the layer's `for` in which its `if` holds, up to the first mistake."""
        turn_scope = scope
        try:
            turns = loop_scopes(layer, scope) if layer.loop else (scope,)
            for turn_scope in turns:
                self._layers_left -= 1
                if self._layers_left < 0:
                    what = "the number of layers drawn on one piece"
                    raise limits.exceeded(what, limits.LAYERS_DRAWN, "Check its loops.")
                if layer.condition is None or layer.condition.value(turn_scope):
                    elements.append(self._element(layer, turn_scope))
        except (Problem, AlreadyReported) as error:
            elements.append(self._faulty(layer, turn_scope, error))

    def _element(self, layer: Layer, scope: Scope) -> Element:
        children = self._children(layer, scope) if layer.kind in _WITH_CHILDREN else ()
        cache_key = self._cache_key(layer, scope, children)
        element = self._made.get(cache_key)
        if element is not None:
            return element
        fields = {**layer.fixed, "layer": layer, "scope": _read_by(layer, scope), "children": children}
        for key in self._unread_keys(layer, scope):
            fields[KEYS[layer.kind][key].attribute] = self._value(layer, key, scope)
        if self._folder.bases:
            fields = with_real_paths(fields, layer, scope, self._folder)
        element = ELEMENTS[layer.kind].made(fields, self._definitions)
        # A document may read any name, so its element can't be shared.
        if layer.kind != "markdown":
            self._made[cache_key] = element
        return element

    def _cache_key(self, layer: Layer, scope: Scope, children: tuple[Element, ...]) -> Any:
        """Returns the layer with the values that it reads. Ids are safe here: the element keeps its values alive."""
        if not layer.names and not children:
            return layer
        parts: list[Any] = [layer, children]
        for name in layer.names:
            # The layer itself stands for a name that is missing.
            value = scope.get(name, layer)
            if self._folder.bases and isinstance(value, Text):
                # A file's name means another file in a base's row than in the expansion's.
                parts.append(self._folder.base_of(value.place.file))
            if hasattr(value, "first_version"):
                # Two cells may be translated alike, and still choose differently.
                parts.append(str(value.first_version.value))
            if isinstance(value, Styled):
                parts.append(value.stretches)
            elif isinstance(value, Translatable):
                parts.append((str(value), str(value.translation), value.phrases))
            elif isinstance(value, (str, int, float)):
                # Two of a workbook's numbers may be shown alike.
                parts.append((type(value), str(value), value))
            elif name == "piece" and type(value) is PieceFacts and not layer.may_read_number:
                parts.append(value.shared_id)
            else:
                parts.append(id(value))
        return tuple(parts)

    def _unread_keys(self, layer: Layer, scope: Scope) -> Sequence[str]:
        """Returns the keys whose values were not settled when the layout was read."""
        keys = (*layer.mistakes, *layer.varying) if layer.mistakes else layer.varying
        if layer.kind == "image" and evaluated(layer.values["image"], scope) == "":
            return [key for key in keys if key not in _OF_A_PICTURE]
        return keys

    def _value(self, layer: Layer, key: str, scope: Scope) -> Any:
        """Works out and checks a key's value. Raises a Problem at the line that is to blame."""
        if key in layer.mistakes:
            raise layer.mistakes[key].with_traceback(None)
        try:
            value = evaluated(layer.values[key], scope)
        except Problem as problem:
            raise problem.at(layer.places[key]) from None
        try:
            return KEYS[layer.kind][key].parse(value, key, self._definitions)
        except Problem as problem:
            if problem.place is None:
                problem.place = origin(layer, key, scope)
            raise

    def _children(self, layer: Layer, scope: Scope) -> tuple[Element, ...]:
        if layer.kind in HOLDERS:
            return self._elements(layer.children, scope, 1 if layer.kind == "group" else _STACK_DEPTH)
        layout = self._value(layer, layer.kind, scope)
        if layer.kind == "cells":
            if "_board" not in scope:
                raise Problem("bad-value", "only a board has cells", "Give the component a `grid` or a `map`.")
            return self._cells(scope["_board"], text(layout, layer.place), scope)
        try:
            layers = self._layouts.get(layout)
        except Problem as problem:
            raise problem.at(origin(layer, "use", scope)) from None
        if "with" in layer.values:
            scope = {**scope, **self._value(layer, "with", scope)}
        return self._elements(layers, scope, 1)

    def _cells(self, component: Component, layout: Text, scope: Scope) -> tuple[Element, ...]:
        """Builds a board's links, and over them its places in that layout."""
        board = component.board
        assert board
        if not self._has_cells:
            self._layers_left += _LAYERS_FOR_A_CELL * (len(board.boxes) + len(board.links))
            self._has_cells = True
        parts: list[Element] = []
        if board.link_face:
            layer = _layer_at(board.link_face.place)
            for link in board.links:
                children = self._of_layout(board.link_face, link_scope(link, scope))
                name = f"{link.start}–{link.end}"
                parts.append(BoardPart({"layer": layer, "scope": {}, "children": children, "item": name}))
        layer = _layer_at(layout.place)
        for item in component.items:
            children = self._of_layout(layout, cell_scope(board, item, scope))
            place = {"item": item.id, "bounds": board.boxes[item.id], "outline": board.place_outline}
            parts.append(Cell({"layer": layer, "scope": {}, "children": children, **place}))
        return tuple(parts)

    def _faulty(self, layer: Layer, scope: Scope, error: Problem | AlreadyReported) -> Element:
        """Makes a stand-in for a failed layer, with as much of its box as can be read, for a draft to mark."""
        problem = error.at(layer.place) if isinstance(error, Problem) else None
        # A limit unwinds every level at once: a layout that uses itself twice would otherwise fail 65,536 times.
        if problem and problem.code == "limit":
            raise problem
        fields: dict[str, Any] = {"layer": layer, "scope": {}, "problem": problem}
        for key in _OF_A_PLACE:
            if key in layer.values:
                attribute = "box" if key == layer.kind else key
                with suppress(Problem, AlreadyReported):
                    fields[attribute] = self._value(layer, key, scope)
        return Faulty(fields)


def _read_by(layer: Layer, scope: Scope) -> Scope:
    """Returns the part of the scope that the layer may read. The `plural` filter reads the game's language."""
    if layer.kind == "markdown":
        return scope
    return {name: scope[name] for name in (*layer.names, "game") if name in scope}


def _layer_at(place: Place) -> Layer:
    """Returns an empty layer, which stands for a line of game.yaml that names a layout."""
    return Layer("use", place)
