"""What pnp itself writes in margins."""

from functools import lru_cache
from itertools import product

from pnp.core.units import PT
from pnp.graphics.color import BLACK, GREY, Color
from pnp.graphics.geometry import Box, polyline, rectangle
from pnp.graphics.nodes import Group, Node, Path, Stroke
from pnp.text.breaking import unbroken
from pnp.text.direction import is_mostly_right_to_left
from pnp.text.faces import Face
from pnp.text.lines import line_nodes
from pnp.text.paragraph import Span, paragraphs

# In mm.
_RULER_LENGTH = 50
_WIDEST_PLAN = 30
# In pt.
_MARGIN_SIZE = 7
_FINE_LINE = Stroke(GREY, 0.15)


def label(text: str, face: Face, box: Box, size: float, color: Color, align: str = "left") -> Node:
    """Draws one line, as small as it takes to fit the box."""
    span = Span(" ".join(text.split()), face)
    (paragraph,) = paragraphs([span], face.language, is_mostly_right_to_left(text))
    line = unbroken(paragraph)
    em = min(size * PT, box.width / line.width) if line.width else 0
    baseline = box.center.y + 0.33 * em
    return Group(tuple(line_nodes(line, box.x, box.width, baseline, em, color, align)))


def sheet_label(
    text: str, ruler_name: str, face: Face, length: float, height: float, tile: tuple[int, ...] | None
) -> Node:
    """Draws a strip with the sheet's name, and a ruler that shows whether the printer has scaled the page.

    `tile` is a column, a row, and how many there are of each: it adds a plan with this sheet filled in.
    """
    free, furniture = _ruler_and_plan(ruler_name, face, length, height, tile)
    return Group((label(text, face, free, _MARGIN_SIZE, GREY), *furniture))


@lru_cache(maxsize=4)
def _ruler_and_plan(
    ruler_name: str, face: Face, length: float, height: float, tile: tuple[int, ...] | None
) -> tuple[Box, tuple[Node, ...]]:
    """Returns the room that the ruler and the plan leave, and their nodes. They are the same on most sheets."""
    ruler_start = length - _RULER_LENGTH - 0.2
    name_box = Box(ruler_start - 11, 0, 10, height)
    nodes = [_ruler(ruler_start, height - 0.3), label(ruler_name, face, name_box, _MARGIN_SIZE, GREY, "right")]
    left = 0.0
    if tile:
        this_column, this_row, columns, rows = tile
        side = min((height - 0.2) / rows, _WIDEST_PLAN / columns)
        for column, row in product(range(columns), range(rows)):
            square = rectangle(Box(0.1 + column * side, 0.1 + row * side, side, side))
            is_this_sheet = column == this_column and row == this_row
            nodes.append(Path(square, BLACK if is_this_sheet else None, _FINE_LINE))
        left = columns * side + 2
    return Box(left, 0, ruler_start - 12 - left, height), tuple(nodes)


def _ruler(start: float, foot: float) -> Node:
    outline = polyline([(start, foot), (start + _RULER_LENGTH, foot)])
    for mark in range(0, _RULER_LENGTH + 1, 10):
        tick = 2.4 if mark in (0, _RULER_LENGTH) else 1.2
        outline += polyline([(start + mark, foot), (start + mark, foot - tick)])
    return Path(outline, None, _FINE_LINE)
