"""One line of text along a path."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from pnp.core.findings import Problem
from pnp.core.units import PT, short
from pnp.graphics.drawing import GlyphRun, Group, Node, bounds
from pnp.graphics.geometry import Matrix, Outline, Pair, chain, flattened, rotation, translation
from pnp.text.blank_font import unpainted
from pnp.text.blocks import BlockStyle, sizes_down
from pnp.text.breaking import Line
from pnp.text.finishing import finished
from pnp.text.lines import line_nodes

_STEPS_IN_A_CURVE = 48
# In ems: how much of the path sets a letter's angle.
_CHORD = 0.25


class _Route:
    def __init__(self, path: Outline) -> None:
        points = flattened(path, _STEPS_IN_A_CURVE)[0]
        points = [*points, points[0]] if path[-1][0] == "Z" else points
        self._steps = [(start, end) for start, end in pairwise(points) if math.dist(start, end) > 1e-9]
        *self._starts, self.length = accumulate((math.dist(*step) for step in self._steps), initial=0.0)

    def point(self, distance: float) -> Pair:
        """Past either end the path runs straight on."""
        index = max(0, bisect_right(self._starts, distance) - 1)
        start, end = self._steps[index]
        share = (distance - self._starts[index]) / math.dist(start, end)
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    def bend(self, distance: float, chord: float) -> Matrix:
        (x0, y0), (x1, y1) = self.point(distance - chord / 2), self.point(distance + chord / 2)
        turn = rotation(math.degrees(math.atan2(y1 - y0, x1 - x0)))
        return chain(translation(-distance, 0), turn, translation(*self.point(distance)))


def set_along(line: Line, path: Outline, style: BlockStyle) -> list[Node]:
    """The path is its baseline. Raises an overflow Problem if the line is longer than the path at every size."""
    route = _Route(path)
    sizes = (size for size in sizes_down(style.size, style.min_size) if line.width * size * PT <= route.length + 1e-4)
    if (size := next(sizes, None)) is None:
        need = f"it needs {short(line.width * style.min_size * PT, 1)} mm and has {short(route.length, 1)}"
        message = f"the text doesn't fit its path at {short(style.min_size)} pt: {need}"
        raise Problem("overflow", message, "Shorten the text, lengthen the path, or lower `min_size`.")
    em = size * PT
    straight = line_nodes(line._replace(is_last=False), 0, route.length, 0, em, style.color, style.align)
    shapes = finished(straight, lambda distance: route.bend(distance, _CHORD * em))
    return [*_to_copy(straight, shapes, em), *shapes]


def _to_copy(straight: Sequence[Node], shapes: list[Node], em: float) -> list[Node]:
    """Readers can't follow a curve, so the text also lies straight and unseen across its shapes."""
    runs = [node for node in straight if isinstance(node, GlyphRun)]
    if not runs or not (ink := bounds(Group(tuple(shapes)))):
        return []
    left, right = runs[0].x, runs[-1].x + runs[-1].width
    scale = min(1, ink.width / max(right - left, 1e-6))
    place = scale, 0, 0, scale, ink.x - left * scale, ink.center[1] + em * scale / 3
    return [Group(tuple(map(unpainted, runs)), place)]
