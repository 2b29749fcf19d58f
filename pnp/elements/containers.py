"""The elements that hold others."""

from collections.abc import Mapping
from typing import Any, Self

from pnp.core.findings import Problem
from pnp.elements import values
from pnp.elements.element import Boxed, Element, key
from pnp.elements.shapes import Filled
from pnp.elements.values import Definitions, OneOf, StatedBox
from pnp.graphics.geometry import Box, Outline, Point


class Grouped(Boxed):
    """A `group`."""

    clip: bool = key(values.flag, False)


class Used(Boxed):
    """A `use`, whose children are another layout's layers."""

    use: str = key(values.words)
    given: Mapping[str, Any] | None = key(values.mapping, name="with")


class Stack(Filled):
    """A `row` or a `column`."""

    box: StatedBox | None = key(values.area)
    gap: float = key(values.distance, 0.0)
    padding: tuple[float, ...] = key(values.four_distances, (0.0, 0.0, 0.0, 0.0))
    align: str = key(OneOf(("stretch", "start", "center", "end", "baseline")), "stretch")
    justify: str = key(OneOf(("start", "center", "end", "space-between")), "start")
    wrap: bool = key(values.flag, False)
    radius: tuple[float, ...] = key(values.four_distances, ())

    @property
    def area(self) -> StatedBox | None:
        return self.box

    @property
    def inner_corner(self) -> Point:
        """Where its children start, counted from its own corner."""
        top, _, _, left = self.padding
        return Point(left, top)

    @property
    def is_row(self) -> bool:
        return self.layer.kind == "row"


class Trail(Element):
    """A `trail`. Its path is an outline, or the name of an element in an SVG file."""

    along: Outline | str = key(values.path_or_drawing)
    turn: bool = key(values.flag, False)

    @classmethod
    def made(cls, fields: dict[str, Any], definitions: Definitions) -> Self:
        if "along" not in fields:
            raise Problem("missing-key", "a trail needs `along`", "Give it a path, as in `along: M 10 20 H 50`.")
        return cls(fields)

    @property
    def flows(self) -> bool:
        return False


class Cells(Element):
    """A `cells` layer, whose children are the board's links and then its places."""

    cells: str = key(values.words)

    @property
    def flows(self) -> bool:
        return False


class Carrier(Element):
    """Holds layers for one stop of a trail or one part of a board. No layout file has it as a layer."""


class BoardPart(Carrier):
    """One link of a board, or as a Cell one place. `item` names it in findings."""

    item: str


class Cell(BoardPart):
    """One place of a board. `item` is its id, and `outline` its shape within `bounds`."""

    bounds: Box
    outline: Outline
