"""One line of text along a path."""

from collections.abc import Sequence

from pnp.core.findings import Problem
from pnp.core.records import replace
from pnp.core.units import PT, short
from pnp.graphics.geometry import Matrix, Outline, chain, rotation, translation
from pnp.graphics.measuring import bounds
from pnp.graphics.nodes import GlyphRun, Group, Node
from pnp.graphics.routes import Route
from pnp.text.blank_font import unpainted
from pnp.text.blocks import BlockStyle, sizes_down
from pnp.text.breaking import Line
from pnp.text.finishing import finished
from pnp.text.lines import line_nodes

# In ems: how much of the path sets a letter's angle.
_CHORD = 0.25


def set_along(line: Line, path: Outline, style: BlockStyle) -> list[Node]:
    """Draws the line with the path as its baseline. Raises an overflow Problem if it is too long at every size."""
    route = Route(path)
    em = _fitting_size(line, route.length, style) * PT
    # A paragraph's last line is never justified, and this one may be.
    straight = line_nodes(replace(line, is_last=False), 0, route.length, 0, em, style.color, style.align)
    shapes = finished(straight, lambda distance: _bend(route, distance, _CHORD * em))
    return [*_to_copy(straight, shapes, em), *shapes]


def _bend(route: Route, distance: float, chord: float) -> Matrix:
    """Returns the transform from that distance along the x axis onto the route."""
    turn = rotation(route.heading(distance, chord))
    return chain(translation(-distance, 0), turn, translation(*route.point(distance)))


def _fitting_size(line: Line, length: float, style: BlockStyle) -> float:
    for size in sizes_down(style.size, style.min_size):
        if line.width * size * PT <= length + 1e-4:
            return size
    need = f"it needs {short(line.width * style.min_size * PT, 1)} mm and has {short(length, 1)}"
    message = f"the text doesn't fit its path at {short(style.min_size)} pt: {need}"
    raise Problem("overflow", message, "Shorten the text, lengthen the path, or lower `min_size`.")


def _to_copy(straight: Sequence[Node], shapes: list[Node], em: float) -> list[Node]:
    """Lays the text straight and unseen across its shapes, since PDF readers can't follow a curve."""
    runs = [node for node in straight if isinstance(node, GlyphRun)]
    ink = bounds(Group(tuple(shapes)))
    if not runs or not ink:
        return []
    left = runs[0].x
    right = runs[-1].x + runs[-1].width
    scale = min(1, ink.width / max(right - left, 1e-6))
    baseline = ink.center.y + em * scale / 3
    return [Group(tuple(map(unpainted, runs)), (scale, 0, 0, scale, ink.x - left * scale, baseline))]
