"""Boxes, transforms and outlines, with y running down the page."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

# Two coordinates with no names. A Point is one too. Loops over an outline's many points use these, for speed.
Pair = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
# ("M", (x, y)), ("L", (x, y)), ("C", (x1, y1, x2, y2, x, y)) or ("Z", ())
Segment = tuple[str, tuple[float, ...]]
Outline = tuple[Segment, ...]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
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
        return other.x <= self.x and other.y <= self.y and self.right <= other.right and self.bottom <= other.bottom

    def overlap(self, other: "Box") -> "Box | None":
        x, y = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Box(x, y, width, height) if width > 1e-6 and height > 1e-6 else None


def enclosing(points: Iterable[Pair]) -> Box:
    xs, ys = zip(*points, strict=True)
    x, y = min(xs), min(ys)
    return Box(x, y, max(xs) - x, max(ys) - y)


def translation(x: float, y: float) -> Matrix:
    return (1, 0, 0, 1, x, y)


def scaling(x: float, y: float) -> Matrix:
    return (x, 0, 0, y, 0, 0)


def stretching(source: Box, target: Box) -> Matrix:
    """The transform that lays one box on another."""
    across, down = target.width / source.width, target.height / source.height
    return (across, 0, 0, down, target.x - source.x * across, target.y - source.y * down)


def rotation(degrees: float, center: Pair = (0, 0)) -> Matrix:
    """A clockwise turn."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    x, y = center
    return (cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)


def chain(*steps: Matrix) -> Matrix:
    """The transform that does each step in turn."""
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
    a, b, c, d, e, f = matrix
    size = a * d - b * c or 1e-12
    return (d / size, -b / size, -c / size, a / size, (c * f - d * e) / size, (b * e - a * f) / size)


def magnification(matrix: Matrix) -> float:
    """How much it lengthens a line, on average over all directions."""
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


def apply(matrix: Matrix, point: Pair) -> Pair:
    a, b, c, d, e, f = matrix
    return a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f


def transformed_box(box: Box, matrix: Matrix) -> Box:
    return enclosing(apply(matrix, corner) for corner in box.corners)


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, e, f = matrix
    segments: list[Segment] = []
    for verb, at in outline:
        if verb == "C":
            x, y, u, v, s, t = at
            first, second = (a * x + c * y + e, b * x + d * y + f), (a * u + c * v + e, b * u + d * v + f)
            at = (*first, *second, a * s + c * t + e, b * s + d * t + f)
        elif at:
            at = (a * at[0] + c * at[1] + e, b * at[0] + d * at[1] + f)
        segments.append((verb, at))
    return tuple(segments)


def polyline(points: Sequence[Pair]) -> Outline:
    return (("M", points[0]), *(("L", point) for point in points[1:]))


def polygon(points: Sequence[Pair]) -> Outline:
    return (*polyline(points), ("Z", ()))


def rectangle(box: Box, radius: float = 0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, [(radius, radius)] * 4) if radius > 0 else polygon(box.corners)


def rounded_corners(box: Box, radii: Sequence[float]) -> Outline:
    """A rectangle with radii clockwise from the top left. As in CSS, radii that would overlap shrink together."""
    if len(set(radii)) < 2:
        return rectangle(box, radii[0] if radii else 0)
    spans = zip(pairwise([*radii, radii[0]]), box[2:] * 2, strict=True)
    scale = min(1, *(side / sum(pair) for pair, side in spans if sum(pair)))
    return _rounded(box, [(radius * scale, radius * scale) for radius in radii])


def ellipse(box: Box) -> Outline:
    """An ellipse that starts on the right, as in SVG, so that dashes fall alike."""
    first, *others = (segment for segment in _rounded(box, [(box.width / 2, box.height / 2)] * 4) if segment[0] == "C")
    return (("M", first[1][-2:]), *others, first, ("Z", ()))


def _rounded(box: Box, radii: Sequence[Pair]) -> Outline:
    left, top, right, bottom, k = box.x, box.y, box.right, box.bottom, 1 - _KAPPA
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = radii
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
    """A hexagon with a point at the top if the box is tall, and a side there if it is wide."""
    if box.height > box.width:
        shares = [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
    else:
        shares = [(0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)]
    return polygon([(box.x + across * box.width, box.y + down * box.height) for across, down in shares])


def flattened(outline: Outline, steps: int = 8) -> list[list[Pair]]:
    """Each subpath as points, its curves cut into straight steps."""
    rings: list[list[Pair]] = []
    for verb, at in outline:
        if verb == "M":
            rings.append([(at[0], at[1])])
        elif verb == "L":
            rings[-1].append((at[0], at[1]))
        elif verb == "C":
            x, y = rings[-1][-1]
            for step in range(1, steps + 1):
                t = step / steps
                a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                rings[-1].append((a * x + b * at[0] + c * at[2] + d * at[4], a * y + b * at[1] + c * at[3] + d * at[5]))
    return rings


def outline_box(outline: Outline) -> Box:
    ends = enclosing([(at[-2], at[-1]) for _, at in outline if at])
    points, (left, top), (right, bottom) = list(ends.corners), ends.corners[0], ends.corners[2]
    for (_, before), (verb, at) in pairwise(outline):
        # A curve stays among its control points, so only those that reach out need to be followed.
        if verb == "C" and not (
            left <= at[0] <= right and left <= at[2] <= right and top <= at[1] <= bottom and top <= at[3] <= bottom
        ):
            points += flattened((("M", before[-2:] or at[:2]), (verb, at)))[0]
    return enclosing(points)


def depth_inside(rings: Sequence[Sequence[Pair]], point: Pair) -> float:
    """How far the point is from the edge of a flattened outline; negative outside it."""
    x, y = point
    nearest, inside = math.inf, False
    for ring in rings:
        for (x0, y0), (x1, y1) in pairwise([*ring, ring[0]]):
            dx, dy = x1 - x0, y1 - y0
            along = max(0.0, min(1.0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1)))
            nearest = min(nearest, math.hypot(x - x0 - along * dx, y - y0 - along * dy))
            if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * dx / dy:
                inside = not inside
    return nearest if inside else -nearest


def widened(outline: Outline, by: float) -> Outline:
    """The outline with a border all round, as overlapping parts that all wind one way: fit for a clip or a fill."""
    parts: list[Segment] = []
    for ring in flattened(outline):
        edges = list(pairwise([*ring, ring[0]]))
        clockwise = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges) > 0
        parts += polygon(ring if clockwise else ring[::-1])
        for (x0, y0), (x1, y1) in edges:
            if length := math.hypot(x1 - x0, y1 - y0):
                nx, ny = (y1 - y0) / length * by, (x0 - x1) / length * by
                parts += polygon([(x0 + nx, y0 + ny), (x1 + nx, y1 + ny), (x1 - nx, y1 - ny), (x0 - nx, y0 - ny)])
                parts += ellipse(Box(x0, y0, 0, 0).grown(by))
    return tuple(parts)


def covers(outline: Outline, box: Box) -> bool:
    """Whether the box lies wholly inside. It may say no of a shape that is slanted or has several parts."""
    rings = flattened(outline)
    if len(rings) != 1 or depth_inside(rings, box.center) <= 0:
        return False
    return not any(enclosing(edge).grown(1e-4).overlap(box) for edge in pairwise([*rings[0], rings[0][0]]))
