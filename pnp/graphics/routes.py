"""Distances along a path: where one leads, which way the path runs there, and the part between two of them."""

import math
from bisect import bisect_right
from itertools import accumulate, pairwise

from pnp.core.findings import Problem
from pnp.graphics.geometry import Outline, Point, flattened, polyline

_STEPS_IN_A_CURVE = 48


class Route:
    """One unbroken path, as short straight steps."""

    def __init__(self, path: Outline) -> None:
        points = [Point(*point) for point in flattened(path, _STEPS_IN_A_CURVE)[0]]
        last_verb, _ = path[-1]
        if last_verb == "Z":
            points.append(points[0])
        self._steps = [(start, end) for start, end in pairwise(points) if math.dist(start, end) > 1e-9]
        *self._starts, self.length = accumulate((math.dist(*step) for step in self._steps), initial=0.0)
        self.is_closed = bool(self._steps) and math.dist(points[0], points[-1]) < 1e-6

    def point(self, distance: float) -> Point:
        """Past either end the path runs straight on. It must have some length."""
        index = max(0, bisect_right(self._starts, distance) - 1)
        start, end = self._steps[index]
        share = (distance - self._starts[index]) / math.dist(start, end)
        return Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)

    def heading(self, distance: float, chord: float) -> float:
        """The direction of the `chord` mm round that distance, in degrees clockwise from rightwards."""
        before = self.point(distance - chord / 2)
        after = self.point(distance + chord / 2)
        return math.degrees(math.atan2(after.y - before.y, after.x - before.x))

    def part(self, start: float, end: float) -> Outline:
        """The path between two distances."""
        between = self._steps[bisect_right(self._starts, start) : bisect_right(self._starts, end)]
        return polyline([self.point(start), *(corner for corner, _ in between), self.point(end)])


def only_route(path: Outline) -> Route:
    """Returns the route of an `along`. Raises a Problem unless the path is one line, of some length."""
    strokes = sum(verb == "M" for verb, _ in path)
    if strokes > 1:
        hint = "Join them, or draw it in one stroke, with a single M."
        raise Problem("bad-value", f"the path of `along` is {strokes} separate lines", hint)
    route = Route(path)
    if not route.length:
        raise Problem("bad-value", "the path of `along` has no length", "Draw a line, as in M 10 20 H 170.")
    return route
