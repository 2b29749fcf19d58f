"""Turns the filled and stroked paths of a PDF into nodes in the art's units, whatever they are painted with."""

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

_SHADING_PATTERN = 2
_MOST_TILES = 10_000
# In art units: PDF's width of 0 means the finest line that there is.
_FINEST_LINE = 0.5


class Paints:
    """Paints the outlines of one page with colours, shadings and patterns."""

    def __init__(self, pdf: pikepdf.Pdf, page: Box, pixels: float, draw_tile: Callable[[Pattern], Node]) -> None:
        """A shading that is no gradient becomes `pixels` to a unit. `draw_tile` draws one cell of a pattern."""
        self.colors = Colors(pdf)
        # These two describe what has been painted so far.
        self.has_pixels = False
        self.finest_repeat = math.inf
        self._pdf = pdf
        self._page = page
        self._pixels = pixels
        self._draw_tile = draw_tile

    def filled(self, outline: Outline, paint: Color | Pattern | None, even_odd: bool) -> Node | None:
        if paint is None:
            return None
        if isinstance(paint, Color):
            return Path(outline, paint, None, even_odd)
        if paint.entries.PatternType == _SHADING_PATTERN:
            return self.shaded(outline, paint.entries.Shading, paint.matrix, even_odd)
        area = outline_box(outline).overlap(self._page)
        return _within(self._tiles(paint, area), outline, even_odd) if area else None

    def shaded(self, outline: Outline, shading: Any, matrix: Matrix, even_odd: bool = False) -> Node | None:
        """Returns the outline filled with a gradient, or with a picture of a shading that is no gradient."""
        if gradient := self.colors.gradient(shading, matrix):
            return Path(outline, gradient, None, even_odd)
        area = outline_box(outline).overlap(self._page)
        if area is None:
            return None
        self.has_pixels = True
        width, height = (math.ceil(side * self._pixels) for side in area.size)
        onto_pixels = chain(
            matrix, translation(-area.x, -area.bottom), scaling(width / area.width, -height / area.height)
        )
        content = " ".join(f"{value:f}" for value in onto_pixels) + " cm /R sh"
        picture = rendered(scrap_page(content, {"Shading": shading}, width, height, self._pdf))
        return _within([Image(bitmap_of(picture), area)], outline, even_odd)

    def stroke(self, outline: Outline, state: State) -> Node | None:
        """Strokes an outline that is still in the stream's own units, since a stretch changes a line's width."""
        paint = state.line.paint
        scale = magnification(state.matrix)
        if not scale or paint is None:
            return None
        stroke = _scaled(state.stroke, scale)
        if isinstance(paint, Pattern):
            edge = stroked(outline, _scaled(stroke, 1 / scale))
            return self.filled(transformed(edge, state.matrix), paint, False) if edge else None
        stroke = stroke._replace(color=paint)
        if all(math.isclose(stretch, scale, rel_tol=1e-4) for stretch in _stretches(state.matrix)):
            return Path(transformed(outline, state.matrix), None, stroke)
        path = Path(transformed(outline, scaling(scale, scale)), None, stroke)
        return Group((path,), chain(scaling(1 / scale, 1 / scale), state.matrix))

    def _tiles(self, pattern: Pattern, area: Box) -> list[Node]:
        """Returns the copies of a pattern's cell that reach into the area."""
        cell = box_of(pattern.entries.BBox)
        area = transformed_box(area, inverse(pattern.matrix))
        step_x = abs(float(pattern.entries.XStep))
        step_y = abs(float(pattern.entries.YStep))
        columns = range(math.floor((area.x - cell.right) / step_x) + 1, math.ceil((area.right - cell.x) / step_x))
        rows = range(math.floor((area.y - cell.bottom) / step_y) + 1, math.ceil((area.bottom - cell.y) / step_y))
        if len(columns) * len(rows) > _MOST_TILES:
            raise Unreadable
        tile = Group((self._draw_tile(pattern),), shared=True)
        across, down = _stretches(pattern.matrix)
        self.finest_repeat = min(self.finest_repeat, step_x * across, step_y * down)
        a, b, c, d, _, _ = pattern.matrix
        shifts = [(column * step_x, row * step_y) for row, column in product(rows, columns)]
        return [Group((tile,), translation(a * x + c * y, b * x + d * y)) for x, y in shifts]


def box_of(corners: Any) -> Box:
    """Reads a PDF's rectangle, which is any two opposite corners."""
    x0, y0, x1, y1 = map(float, corners)
    return Box(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))


def _stretches(matrix: Matrix) -> tuple[float, float]:
    """Returns how much the transform lengthens a line across, and a line down."""
    a, b, c, d, _, _ = matrix
    return math.hypot(a, b), math.hypot(c, d)


def _within(nodes: list[Node], outline: Outline, even_odd: bool) -> Node | None:
    clip = nonzero(outline) if even_odd else outline
    return Group(tuple(nodes), clip=clip) if clip and nodes else None


def _scaled(stroke: Stroke, scale: float) -> Stroke:
    width = (stroke.width * scale) or _FINEST_LINE
    dash = tuple(length * scale for length in stroke.dash) if any(stroke.dash) else ()
    return stroke._replace(width=width, dash=dash, dash_offset=stroke.dash_offset * scale)
