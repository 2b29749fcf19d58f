"""The geometry of a map: which of its places overlap, and the way of a link from one's edge to another's."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import product

from pnp.graphics.geometry import Box, Outline, Pair, Point, Size, depth_inside, flattened
from pnp.graphics.routes import Route

# Places may touch, or overlap by a rounding error.
_TOLERANCE_MM = 0.02
_HALVINGS = 14


class PlaceShape:
    """The shape that all the places of one map have."""

    def __init__(self, name: str, size: Size, outline: Outline) -> None:
        self.size = size
        self.outline = outline
        self._is_rectangle = name == "rectangle"
        self._is_circle = name == "circle" and size.width == size.height
        middle = size.box.center
        # Its edge, measured from its centre.
        self._rings = [[(x - middle.x, y - middle.y) for x, y in ring] for ring in flattened(outline)]

    def depth(self, center: Point, point: Pair) -> float:
        """Returns how far the point lies inside the place with that centre. It is negative outside."""
        x = point[0] - center.x
        y = point[1] - center.y
        if self._is_circle:
            return self.size.width / 2 - math.hypot(x, y)
        if self._is_rectangle:
            return min(self.size.width / 2 - abs(x), self.size.height / 2 - abs(y))
        return depth_inside(self._rings, (x, y))

    def overlap(self, first: Point, second: Point) -> bool:
        """Says whether the places with these centres cover each other."""
        # Two like shapes that overlap both hold the point halfway, unless they have hollows.
        halfway = (first.x + second.x) / 2, (first.y + second.y) / 2
        if min(self.depth(first, halfway), self.depth(second, halfway)) > _TOLERANCE_MM:
            return True
        if self._is_circle or self._is_rectangle:
            return False
        corners = [corner for ring in self._rings for corner in ring]
        return any(
            self.depth(other, (own.x + x, own.y + y)) > _TOLERANCE_MM
            for own, other in ((first, second), (second, first))
            for x, y in corners
        )


def overlapping(boxes: Mapping[str, Box], shape: PlaceShape) -> Iterator[tuple[str, str]]:
    """Yields each place that covers an earlier one, with that one. Only near places are compared, to save time."""
    earlier_in: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
    for place, box in boxes.items():
        column = int(box.x // shape.size.width)
        row = int(box.y // shape.size.height)
        squares = product(range(column - 1, column + 2), range(row - 1, row + 2))
        near = (other for square in squares for other in earlier_in[square] if boxes[other].overlap(box))
        covered = next((other for other in near if shape.overlap(boxes[other].center, box.center)), None)
        if covered is None:
            earlier_in[column, row].append(place)
        else:
            yield place, covered


def bent_link(start: Point, end: Point, bend: float, shape: PlaceShape) -> Outline:
    """Returns a curve between the edges of two places. Its middle lies `bend` mm to the left of the straight way."""
    length = start.distance_to(end)
    leftwards = Point((end.y - start.y) / length, (start.x - end.x) / length)
    middle = Point((start.x + end.x) / 2, (start.y + end.y) / 2)
    control = middle.moved(2 * bend * leftwards.x, 2 * bend * leftwards.y)

    def blend(first: float, second: float) -> Point:
        """Returns the control point of the curve's part between two shares. Equal shares give a point on the curve."""
        of_start = (1 - first) * (1 - second)
        of_end = first * second
        of_control = 1 - of_start - of_end
        return Point(
            of_start * start.x + of_control * control.x + of_end * end.x,
            of_start * start.y + of_control * control.y + of_end * end.y,
        )

    leaves = _edge(lambda share: shape.depth(start, blend(share, share)), 0, 0.5)
    arrives = _edge(lambda share: shape.depth(end, blend(share, share)), 1, 0.5)
    first = blend(leaves, leaves)
    last = blend(arrives, arrives)
    if not bend:
        return ("M", first), ("L", last)
    pull = blend(leaves, arrives)
    first_handle = (first.x + 2 * pull.x) / 3, (first.y + 2 * pull.y) / 3
    last_handle = (last.x + 2 * pull.x) / 3, (last.y + 2 * pull.y) / 3
    return ("M", first), ("C", (*first_handle, *last_handle, *last))


def link_along(route: Route, start: float, end: float, shape: PlaceShape) -> Outline:
    """Returns the part of a route between the edges of the places at those two distances."""
    middle = (start + end) / 2
    start_center = route.point(start)
    end_center = route.point(end)
    leaves = _edge(lambda distance: shape.depth(start_center, route.point(distance)), start, middle)
    arrives = _edge(lambda distance: shape.depth(end_center, route.point(distance)), end, middle)
    return route.part(leaves, arrives)


def _edge(depth_at: Callable[[float], float], inside: float, outside: float) -> float:
    """Returns where the depth falls to zero between the two values, found by halving."""
    for _ in range(_HALVINGS):
        middle = (inside + outside) / 2
        if depth_at(middle) > 0:
            inside = middle
        else:
            outside = middle
    return outside
