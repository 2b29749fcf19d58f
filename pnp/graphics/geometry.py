"""Boxes, transforms and outlines, with y running down the page."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

# Two coordinates with no names. A Point is one too. Loops over an outline's many points use these, for speed.
Pair = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
# ("M", (x, y)), ("L", (x, y)), ("C", (x1, y1, x2, y2, x, y)) or ("Z", ())
Segment = tuple[str, tuple[float, ...]]
Outline = tuple[Segment, ...]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
# The length of the handles of a curve that is a quarter circle of radius 1.
_KAPPA = 0.5522847498


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, dx: float, dy: float) -> "Point":
        return Point(self.x + dx, self.y + dy)

    def distance_to(self, other: Pair) -> float:
        return math.dist(self, other)


class Size(NamedTuple):
    width: float
    height: float

    @property
    def shorter(self) -> float:
        return min(self.width, self.height)

    @property
    def longer(self) -> float:
        return max(self.width, self.height)

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def box(self) -> "Box":
        """A box of this size, with its corner at the origin."""
        return Box(0, 0, self.width, self.height)

    def scaled(self, factor: float) -> "Size":
        return Size(self.width * factor, self.height * factor)

    def fits_in(self, other: "Size") -> bool:
        return self.width <= other.width and self.height <= other.height


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> "Box":
        return cls(left, top, right - left, bottom - top)

    @classmethod
    def around(cls, center: Point, size: Size) -> "Box":
        return cls(center.x - size.width / 2, center.y - size.height / 2, size.width, size.height)

    @property
    def origin(self) -> Point:
        """The top left corner."""
        return Point(self.x, self.y)

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def is_empty(self) -> bool:
        return self.width <= 0 or self.height <= 0

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)

    @property
    def corners(self) -> tuple[Pair, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def within(self, other: "Box") -> bool:
        x, y, width, height = self
        left, top, other_width, other_height = other
        return left <= x and top <= y and x + width <= left + other_width and y + height <= top + other_height

    def overlap(self, other: "Box") -> "Box | None":
        """Returns the part that the two boxes share, or None if they only touch or lie apart."""
        x = max(self.x, other.x)
        y = max(self.y, other.y)
        width = min(self.x + self.width, other.x + other.width) - x
        height = min(self.y + self.height, other.y + other.height) - y
        return Box(x, y, width, height) if width > 1e-6 and height > 1e-6 else None


def enclosing(points: Iterable[Pair]) -> Box:
    """Returns the smallest box that holds the points."""
    xs, ys = zip(*points, strict=True)
    return Box.between(min(xs), min(ys), max(xs), max(ys))


def translation(x: float, y: float) -> Matrix:
    return (1, 0, 0, 1, x, y)


def scaling(x: float, y: float) -> Matrix:
    return (x, 0, 0, y, 0, 0)


def stretching(source: Box, target: Box) -> Matrix:
    """Returns the transform that lays one box on another."""
    across = target.width / source.width
    down = target.height / source.height
    return (across, 0, 0, down, target.x - source.x * across, target.y - source.y * down)


def rotation(degrees: float, center: Pair = (0, 0)) -> Matrix:
    """Returns a clockwise turn. Its numbers are rounded, so that a quarter turn is exact."""
    cos = round(math.cos(math.radians(degrees)), 12)
    sin = round(math.sin(math.radians(degrees)), 12)
    x, y = center
    return (cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)


def chain(*steps: Matrix) -> Matrix:
    """Returns the transform that does each step in turn."""
    a, b, c, d, e, f = steps[0]
    for g, h, i, j, k, m in steps[1:]:
        a, b, c, d, e, f = (
            a * g + b * i,
            a * h + b * j,
            c * g + d * i,
            c * h + d * j,
            e * g + f * i + k,
            e * h + f * j + m,
        )
    return (a, b, c, d, e, f)


def inverse(matrix: Matrix) -> Matrix:
    """Returns the transform that undoes this one."""
    a, b, c, d, e, f = matrix
    determinant = (a * d - b * c) or 1e-12
    return (
        d / determinant,
        -b / determinant,
        -c / determinant,
        a / determinant,
        (c * f - d * e) / determinant,
        (b * e - a * f) / determinant,
    )


def magnification(matrix: Matrix) -> float:
    """Returns how much the transform lengthens a line, on average over all directions."""
    a, b, c, d, _, _ = matrix
    return math.sqrt(abs(a * d - b * c))


def apply(matrix: Matrix, point: Pair) -> Pair:
    a, b, c, d, e, f = matrix
    x, y = point
    return a * x + c * y + e, b * x + d * y + f


def transformed_box(box: Box, matrix: Matrix) -> Box:
    """Returns the upright box round a box that has been transformed."""
    a, b, c, d, e, f = matrix
    corners = box.corners
    xs = [a * x + c * y + e for x, y in corners]
    ys = [b * x + d * y + f for x, y in corners]
    return Box.between(min(xs), min(ys), max(xs), max(ys))


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, e, f = matrix
    segments: list[Segment] = []
    for verb, numbers in outline:
        if verb == "C":
            x1, y1, x2, y2, x, y = numbers
            first = (a * x1 + c * y1 + e, b * x1 + d * y1 + f)
            second = (a * x2 + c * y2 + e, b * x2 + d * y2 + f)
            numbers = (*first, *second, a * x + c * y + e, b * x + d * y + f)
        elif numbers:
            x, y = numbers
            numbers = (a * x + c * y + e, b * x + d * y + f)
        segments.append((verb, numbers))
    return tuple(segments)


def polyline(points: Sequence[Pair]) -> Outline:
    return (("M", points[0]), *(("L", point) for point in points[1:]))


def polygon(points: Sequence[Pair]) -> Outline:
    return (*polyline(points), ("Z", ()))


def rectangle(box: Box, radius: float = 0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, [(radius, radius)] * 4) if radius > 0 else polygon(box.corners)


def rounded_corners(box: Box, radii: Sequence[float]) -> Outline:
    """Returns a rectangle with radii clockwise from the top left. As in CSS, radii that overlap shrink together."""
    if len(set(radii)) < 2:
        return rectangle(box, radii[0] if radii else 0)
    sides = (box.width, box.height, box.width, box.height)
    scale = 1.0
    for side, (first, second) in zip(sides, pairwise([*radii, radii[0]]), strict=True):
        if first + second:
            scale = min(scale, side / (first + second))
    return _rounded(box, [(radius * scale, radius * scale) for radius in radii])


def ellipse(box: Box) -> Outline:
    """Returns an ellipse that starts on the right, as in SVG, so that dashes fall alike."""
    rounded = _rounded(box, [(box.width / 2, box.height / 2)] * 4)
    top_right, *other_quarters = (segment for segment in rounded if segment[0] == "C")
    _, numbers = top_right
    return (("M", numbers[-2:]), *other_quarters, top_right, ("Z", ()))


def _rounded(box: Box, radii: Sequence[Pair]) -> Outline:
    """Each corner has a radius across and one down. They are lettered a to d, clockwise from the top left."""
    left, top = box.origin
    right = box.right
    bottom = box.bottom
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = radii
    # How far a control point lies from its corner, as a share of the radius.
    k = 1 - _KAPPA
    return (
        ("M", (left + ax, top)),
        ("L", (right - bx, top)),
        ("C", (right - bx * k, top, right, top + by * k, right, top + by)),
        ("L", (right, bottom - cy)),
        ("C", (right, bottom - cy * k, right - cx * k, bottom, right - cx, bottom)),
        ("L", (left + dx, bottom)),
        ("C", (left + dx * k, bottom, left, bottom - dy * k, left, bottom - dy)),
        ("L", (left, top + ay)),
        ("C", (left, top + ay * k, left + ax * k, top, left + ax, top)),
        ("Z", ()),
    )


def hexagon(box: Box) -> Outline:
    """Returns a hexagon with a point at the top if the box is tall, and a side there if it is wide."""
    if box.height > box.width:
        shares = [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
    else:
        shares = [(0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)]
    return polygon([(box.x + across * box.width, box.y + down * box.height) for across, down in shares])


def flattened(outline: Outline, steps: int = 8) -> list[list[Pair]]:
    """Returns each subpath as points, with its curves cut into straight steps."""
    rings: list[list[Pair]] = []
    for verb, numbers in outline:
        if verb == "M":
            rings.append([(numbers[0], numbers[1])])
        elif verb == "L":
            rings[-1].append((numbers[0], numbers[1]))
        elif verb == "C":
            x0, y0 = rings[-1][-1]
            x1, y1, x2, y2, x3, y3 = numbers
            for a, b, c, d in _curve_weights(steps):
                rings[-1].append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
    return rings


@cache
def _curve_weights(steps: int) -> list[tuple[float, float, float, float]]:
    """Returns how much each of a curve's four points counts, at the end of each step along it."""
    shares = [step / steps for step in range(1, steps + 1)]
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in shares]


def control_box(outline: Outline) -> Box:
    """Returns the box round an outline's points, with its curves' control points. The outline never leaves it."""
    coordinates: list[float] = []
    for _, numbers in outline:
        coordinates += numbers
    xs = coordinates[::2]
    ys = coordinates[1::2]
    return Box.between(min(xs), min(ys), max(xs), max(ys))


def outline_box(outline: Outline) -> Box:
    """Returns the box that an outline just fits in."""
    xs = [numbers[-2] for _, numbers in outline if numbers]
    ys = [numbers[-1] for _, numbers in outline if numbers]
    left, right = min(xs), max(xs)
    top, bottom = min(ys), max(ys)
    for (_, before), (verb, numbers) in pairwise(outline):
        if verb != "C":
            continue
        # A curve stays among its control points, so only those that reach out need to be followed.
        x1, y1, x2, y2, x3, y3 = numbers
        x0, y0 = before[-2:] if before else (x1, y1)
        if not (left <= x1 <= right and left <= x2 <= right):
            xs += [a * x0 + b * x1 + c * x2 + d * x3 for a, b, c, d in _curve_weights(8)]
        if not (top <= y1 <= bottom and top <= y2 <= bottom):
            ys += [a * y0 + b * y1 + c * y2 + d * y3 for a, b, c, d in _curve_weights(8)]
    return Box.between(min(xs), min(ys), max(xs), max(ys))


def _edges(ring: Sequence[Pair]) -> list[tuple[Pair, Pair]]:
    return list(pairwise([*ring, ring[0]]))


def depth_inside(rings: Sequence[Sequence[Pair]], point: Pair) -> float:
    """Returns how far the point is from the edge of a flattened outline. It is negative outside."""
    x, y = point
    nearest = math.inf
    is_inside = False
    for ring in rings:
        for (x0, y0), (x1, y1) in _edges(ring):
            dx, dy = x1 - x0, y1 - y0
            along = ((x - x0) * dx + (y - y0) * dy) / ((dx * dx + dy * dy) or 1)
            along = max(0.0, min(1.0, along))
            nearest = min(nearest, math.hypot(x - x0 - along * dx, y - y0 - along * dy))
            # A ray to the right from a point inside crosses an odd number of edges.
            if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * dx / dy:
                is_inside = not is_inside
    return nearest if is_inside else -nearest


def widened(outline: Outline, by: float) -> Outline:
    """Returns the outline with a border all round, as overlapping parts that wind one way, for a clip or a fill."""
    parts: list[Segment] = []
    for ring in flattened(outline):
        edges = _edges(ring)
        is_clockwise = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges) > 0
        parts += polygon(ring if is_clockwise else ring[::-1])
        for (x0, y0), (x1, y1) in edges:
            length = math.hypot(x1 - x0, y1 - y0)
            if not length:
                continue
            # A band along the edge, and a disc at its start.
            dx = (y1 - y0) / length * by
            dy = (x0 - x1) / length * by
            parts += polygon([(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)])
            parts += ellipse(Box(x0, y0, 0, 0).grown(by))
    return tuple(parts)


def covers(outline: Outline, box: Box) -> bool:
    """Returns whether the box lies wholly inside. It may say no of a shape that is slanted or has several parts."""
    rings = flattened(outline)
    if len(rings) != 1 or depth_inside(rings, box.center) <= 0:
        return False
    return not any(enclosing(edge).grown(1e-4).overlap(box) for edge in _edges(rings[0]))
