"""Layers and a scope as a tree of elements. A layer gives one element for each set of the values that it reads."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Place, Problem
from pnp.elements.containers import Cell, Cells
from pnp.elements.element import Element, Faulty, origin
from pnp.elements.grid_view import cell_view
from pnp.elements.kinds import ELEMENTS, HOLDERS, KEYS
from pnp.elements.layer import Layer, evaluated
from pnp.elements.layouts import Layouts
from pnp.elements.scopes import PieceFacts, loop_scopes, with_built_ins, with_names
from pnp.elements.values import Definitions
from pnp.graphics.geometry import Box
from pnp.model.boards import cell_of
from pnp.model.expressions import Scope
from pnp.model.game import Component, Item
from pnp.model.templates import Template
from pnp.source.stock import STOCK
from pnp.source.values import Styled, Text, text

_LAYERS_FOR_A_CELL = 100
_WITH_CHILDREN = (*HOLDERS, "use", "cells")
# Stacks nest more than groups do, so each counts as this share of a level.
_STACK_DEPTH = 0.25
# With no picture, these are never read.
_OF_A_PICTURE = ("fit", "slice", "focus", "crop")


class ElementBuilder:
    """Makes elements. A mistake becomes a Faulty element, and only a limit is raised."""

    def __init__(self, layouts: Layouts, known: Definitions) -> None:
        self._layouts = layouts
        self._known = known
        self._made: dict[Any, Element] = {}
        self._layout_names: dict[tuple[str, Place], Template] = {}
        self._depth = 0.0
        self._layers_left = 0
        self._has_cells = False

    def layout_name(self, name: Text, scope: Scope) -> str:
        template = self._layout_names.get((name, name.place))
        if template is None:
            template = self._layout_names[name, name.place] = Template(name, name.place)
        return template.text(scope)

    def tree(self, layout: Text, scope: Scope, cells: Text | None = None) -> tuple[Element, ...]:
        """A whole side. A board's `cells` go on top, unless the layout places them itself."""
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

    def _elements(self, layers: tuple[Layer, ...], scope: Scope, deeper: float) -> tuple[Element, ...]:
        if self._depth > limits.LAYOUT_DEPTH:
            message = f"layouts nest more than {limits.LAYOUT_DEPTH} deep"
            place = layers[0].place if layers else None
            raise Problem("limit", message, "Does a layout `use` itself?", place)
        if layers and "_piece" in scope and layers[0].place.file.startswith(STOCK.label):
            scope = with_built_ins(scope)
        elements: list[Element] = []
        self._depth += deeper
        for layer in layers:
            inner = scope
            try:
                if layer.kind == "let":
                    scope = with_names(layer, scope)
                    continue
                for inner in loop_scopes(layer, scope) if layer.loop else (scope,):
                    self._layers_left -= 1
                    if self._layers_left < 0:
                        what = "the number of layers drawn on one piece"
                        raise limits.exceeded(what, limits.LAYERS_DRAWN, "Check its loops.")
                    if layer.condition is None or layer.condition.value(inner):
                        elements.append(self._element(layer, inner))
            except (Problem, AlreadyReported) as error:
                elements.append(self._faulty(layer, inner, error))
                if layer.kind == "let":
                    break
        self._depth -= deeper
        return tuple(elements)

    def _element(self, layer: Layer, scope: Scope) -> Element:
        children = self._children(layer, scope) if layer.kind in _WITH_CHILDREN else ()
        key = self._cache_key(layer, scope, children)
        element = self._made.get(key)
        if element is None:
            fields = {**layer.fixed, "layer": layer, "scope": _read_by(layer, scope), "children": children}
            for name in self._unread_keys(layer, scope):
                fields[KEYS[layer.kind][name].attribute] = self._value(layer, name, scope)
            element = ELEMENTS[layer.kind].made(fields, self._known)
            if layer.kind != "markdown":
                self._made[key] = element
        return element

    def _cache_key(self, layer: Layer, scope: Scope, children: tuple[Element, ...]) -> Any:
        """The layer with the values that it reads. Ids are safe here, since the element keeps its values alive."""
        if not layer.names and not children:
            return layer
        parts: list[Any] = [layer, children]
        for name in layer.names:
            value = scope.get(name, layer)
            if isinstance(value, Styled):
                parts.append(value.stretches)
            elif isinstance(value, str | int | float):
                # Two of a workbook's numbers may be shown alike.
                parts.append((type(value), str(value), value))
            else:
                parts.append(
                    value.shared_id
                    if type(value) is PieceFacts and name == "piece" and not layer.may_read_number
                    else id(value)
                )
        return tuple(parts)

    def _unread_keys(self, layer: Layer, scope: Scope) -> Sequence[str]:
        keys = (*layer.mistakes, *layer.varying) if layer.mistakes else layer.varying
        if layer.kind == "image" and evaluated(layer.values["image"], scope) == "":
            return [key for key in keys if key not in _OF_A_PICTURE]
        return keys

    def _value(self, layer: Layer, key: str, scope: Scope) -> Any:
        if key in layer.mistakes:
            raise layer.mistakes[key].with_traceback(None)
        try:
            value = evaluated(layer.values[key], scope)
        except Problem as problem:
            raise problem.at(layer.places[key]) from None
        try:
            return KEYS[layer.kind][key].parse(value, key, self._known)
        except Problem as problem:
            problem.place = problem.place or origin(layer, key, scope)
            raise

    def _children(self, layer: Layer, scope: Scope) -> tuple[Element, ...]:
        if layer.kind in HOLDERS:
            return self._elements(layer.children, scope, 1 if layer.kind == "group" else _STACK_DEPTH)
        name = self._value(layer, layer.kind, scope)
        if layer.kind == "cells":
            if "_board" not in scope:
                raise Problem("bad-value", "only a board has cells", "Give the component a `grid`.")
            return self._cells(scope["_board"], text(name, layer.place), scope)
        try:
            layers = self._layouts.get(name)
        except Problem as problem:
            raise problem.at(origin(layer, "use", scope)) from None
        return self._elements(
            layers, {**scope, **self._value(layer, "with", scope)} if "with" in layer.values else scope, 1
        )

    def _cells(self, board: Component, layout: Text, scope: Scope) -> tuple[Element, ...]:
        assert board.grid
        self._layers_left += 0 if self._has_cells else _LAYERS_FOR_A_CELL * len(board.items)
        self._has_cells = True
        grid = board.grid
        layer = _layer_at(layout.place)
        outline = grid.outline(Box(0, 0, grid.width, grid.height))
        cells = []
        for item in board.items:
            children = self._of_layout(layout, cell_scope(board, item, scope))
            own = {"item": item.id, "bounds": grid.box(*cell_of(item)), "outline": outline}
            cells.append(Cell({"layer": layer, "scope": {}, "children": children, **own}))
        return tuple(cells)

    def _faulty(self, layer: Layer, scope: Scope, error: Problem | AlreadyReported) -> Element:
        """A stand-in for a failed layer, with as much of its box as can be read, for a draft to mark."""
        problem = error.at(layer.place) if isinstance(error, Problem) else None
        # A limit unwinds every level at once: a layout that uses itself twice would otherwise fail 65,536 times.
        if problem and problem.code == "limit":
            raise problem
        kept = {}
        for key in (
            key for key in ("box", "rect", "ellipse", "rotate", "width", "height", "grow") if key in layer.values
        ):
            with suppress(Problem, AlreadyReported):
                kept["box" if key == layer.kind else key] = self._value(layer, key, scope)
        return Faulty({"layer": layer, "scope": {}, "problem": problem, **kept})


def _read_by(layer: Layer, scope: Scope) -> Scope:
    """A document may read any name, and the `plural` filter reads the game's language."""
    return (
        scope if layer.kind == "markdown" else {name: scope[name] for name in (*layer.names, "game") if name in scope}
    )


def cell_scope(board: Component, item: Item, scope: Scope) -> Scope:
    assert board.grid
    return {**scope, "cell": cell_view(board.grid, *cell_of(item)), "fields": item.fields, **item.fields}


def _layer_at(place: Place) -> Layer:
    """Stands for a line of game.yaml that names a layout."""
    return Layer("use", place, {}, {}, None, None, (), (), (), {}, {}, False)
