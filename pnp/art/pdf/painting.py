"""Filled and stroked paths of a PDF as nodes in the art's units, whatever they are painted with."""

import math
from collections.abc import Callable
from itertools import product
from typing import Any

import pikepdf

from pnp.art.pdf.colors import Colors
from pnp.art.pdf.probing import rendered, scrap_page
from pnp.art.pdf.state import Pattern, State, Unreadable
from pnp.art.pictures import bitmap_of
from pnp.graphics.color import Color
from pnp.graphics.geometry import (
    Box,
    Matrix,
    Outline,
    chain,
    inverse,
    magnification,
    outline_box,
    scaling,
    transformed,
    transformed_box,
    translation,
)
from pnp.graphics.nodes import Group, Image, Node, Path, Stroke
from pnp.graphics.outlines import nonzero, stroked

_MOST_TILES = 10_000
# In art units: PDF's width of 0 means the finest line that there is.
_FINEST_LINE = 0.5


class Paints:
    def __init__(self, pdf: pikepdf.Pdf, page: Box, pixels: float, tile: Callable[[Pattern], Node]) -> None:
        """A shading that is no gradient becomes `pixels` to a unit. `tile` draws one cell of a pattern."""
        self.colors, self.has_pixels, self.finest_repeat = Colors(pdf), False, math.inf
        self._pdf, self._page, self._pixels, self._tile = pdf, page, pixels, tile

    def filled(self, outline: Outline, paint: Color | Pattern | None, even_odd: bool) -> Node | None:
        if not isinstance(paint, Pattern):
            return paint and Path(outline, paint, None, even_odd)
        if paint.entries.PatternType == 2:
            return self.shaded(outline, paint.entries.Shading, paint.matrix, even_odd)
        area = outline_box(outline).overlap(self._page)
        return area and _within(self._tiles(paint, area), outline, even_odd)

    def shaded(self, outline: Outline, shading: Any, matrix: Matrix, even_odd: bool = False) -> Node | None:
        if gradient := self.colors.gradient(shading, matrix):
            return Path(outline, gradient, None, even_odd)
        if not (area := outline_box(outline).overlap(self._page)):
            return None
        self.has_pixels = True
        width, height = (math.ceil(side * self._pixels) for side in area[2:])
        onto = chain(matrix, translation(-area.x, -area.bottom), scaling(width / area.width, -height / area.height))
        content = " ".join(f"{value:f}" for value in onto) + " cm /R sh"
        picture = rendered(scrap_page(content, {"Shading": shading}, width, height, self._pdf))
        return _within([Image(bitmap_of(picture), area)], outline, even_odd)

    def stroke(self, outline: Outline, state: State) -> Node | None:
        """The outline is still in the stream's own units, since a stretch changes a line's width."""
        scale = magnification(state.matrix)
        if not scale or state.line is None:
            return None
        stroke = _scaled(state.stroke, scale)
        if isinstance(state.line, Pattern):
            edge = stroked(outline, _scaled(stroke, 1 / scale))
            return self.filled(transformed(edge, state.matrix), state.line, False) if edge else None
        stroke, (a, b, c, d, _, _) = stroke._replace(color=state.line), state.matrix
        if math.isclose(math.hypot(a, b), scale, rel_tol=1e-4) and math.isclose(math.hypot(c, d), scale, rel_tol=1e-4):
            return Path(transformed(outline, state.matrix), None, stroke)
        path = Path(transformed(outline, scaling(scale, scale)), None, stroke)
        return Group((path,), chain(scaling(1 / scale, 1 / scale), state.matrix))

    def _tiles(self, pattern: Pattern, area: Box) -> list[Node]:
        cell, own = box_of(pattern.entries.BBox), transformed_box(area, inverse(pattern.matrix))
        step_x, step_y = abs(float(pattern.entries.XStep)), abs(float(pattern.entries.YStep))
        columns = range(math.floor((own.x - cell.right) / step_x) + 1, math.ceil((own.right - cell.x) / step_x))
        rows = range(math.floor((own.y - cell.bottom) / step_y) + 1, math.ceil((own.bottom - cell.y) / step_y))
        if len(columns) * len(rows) > _MOST_TILES:
            raise Unreadable
        tile, (a, b, c, d, _, _) = Group((self._tile(pattern),), shared=True), pattern.matrix
        self.finest_repeat = min(self.finest_repeat, step_x * math.hypot(a, b), step_y * math.hypot(c, d))
        shifts = [(column * step_x, row * step_y) for row, column in product(rows, columns)]
        return [Group((tile,), translation(a * x + c * y, b * x + d * y)) for x, y in shifts]


def box_of(corners: Any) -> Box:
    x0, y0, x1, y1 = map(float, corners)
    return Box(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))


def _within(nodes: list[Node], outline: Outline, even_odd: bool) -> Node | None:
    clip = nonzero(outline) if even_odd else outline
    return Group(tuple(nodes), clip=clip) if clip and nodes else None


def _scaled(stroke: Stroke, scale: float) -> Stroke:
    dash = tuple(length * scale for length in stroke.dash) if any(stroke.dash) else ()
    return stroke._replace(
        width=stroke.width * scale or _FINEST_LINE, dash=dash, dash_offset=stroke.dash_offset * scale
    )
