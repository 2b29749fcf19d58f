"""The elements that hold others."""

from collections.abc import Mapping
from typing import Any

from pnp.elements import values
from pnp.elements.element import Boxed, Element, key
from pnp.elements.shapes import Filled
from pnp.elements.values import OneOf, StatedBox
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


class Cells(Element):
    """A `cells` layer, whose children are the board's cells."""

    cells: str = key(values.words)

    @property
    def flows(self) -> bool:
        return False


class Cell(Element):
    """One cell of a board. `item` is its id, and `outline` its shape within `bounds`."""

    item: str
    bounds: Box
    outline: Outline
