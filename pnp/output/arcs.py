"""Outlines as straight lines and circular arcs, for formats that have no other curves."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.core.records import Record
from pnp.graphics.geometry import Outline, Point

# How far, in mm, an arc may stray from the curve that it stands for.
_TOLERANCE = 0.02
# Points that are closer than this are one.
_SAME_POINT = 1e-4
# A part of a curve is measured at this many steps.
_STEPS = 8


class ArcVertex(NamedTuple):
    """A point, and the bulge of the arc from it to the next: the tangent of a quarter of its angle, anticlockwise."""

    point: Point
    bulge: float = 0


class _Arc(Record):
    end: Point
    bulge: float = 0


def arc_rings(outline: Outline) -> list[list[ArcVertex]]:
    """Returns each subpath as a closed ring, which doesn't repeat its first point."""
    rings: list[list[ArcVertex]] = []
    for verb, numbers in outline:
        points = [Point(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if verb == "M":
            rings.append([ArcVertex(points[0])])
        elif verb == "L":
            _extend(rings[-1], _Arc(points[0]))
        elif verb == "C":
            start = rings[-1][-1].point
            for arc in _arcs([start, *points], 0, 1):
                _extend(rings[-1], arc)
    rings = [ring for ring in rings if len(ring) > 1]
    for ring in rings:
        if ring[-1].point.distance_to(ring[0].point) <= _SAME_POINT:
            ring.pop()
    return rings


def _extend(ring: list[ArcVertex], arc: _Arc) -> None:
    start = ring[-1].point
    if start.distance_to(arc.end) > _SAME_POINT:
        ring[-1] = ArcVertex(start, arc.bulge)
        ring.append(ArcVertex(arc.end))


def _arcs(curve: Sequence[Point], since: float, until: float) -> Iterator[_Arc]:
    """Yields the arcs that follow a part of a Bézier curve. A quarter circle takes one."""
    points = [_point_on(curve, since + (until - since) * step / _STEPS) for step in range(_STEPS + 1)]
    arc = _arc_through(points)
    if arc:
        yield arc
    else:
        middle = (since + until) / 2
        yield from _arcs(curve, since, middle)
        yield from _arcs(curve, middle, until)


def _point_on(curve: Sequence[Point], t: float) -> Point:
    weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    x = sum(weight * point.x for weight, point in zip(weights, curve, strict=True))
    y = sum(weight * point.y for weight, point in zip(weights, curve, strict=True))
    return Point(x, y)


def _arc_through(points: Sequence[Point]) -> _Arc | None:
    """Returns a line, or an arc of at most half a circle, that passes near all the points, if there is one."""
    start = points[0]
    middle = points[len(points) // 2]
    end = points[-1]
    chord = start.distance_to(end)
    if chord <= _SAME_POINT:
        is_a_dot = all(start.distance_to(point) < _TOLERANCE for point in points)
        return _Arc(end) if is_a_dot else None
    heading = _direction(start, end)
    offsets = [start.distance_to(point) * math.sin(_direction(start, point) - heading) for point in points]
    if max(map(abs, offsets)) < _TOLERANCE / 4:
        return _Arc(end)
    bulge = math.tan((math.pi - _direction(middle, start) + _direction(middle, end)) / 2)
    if not 1e-6 < abs(bulge) <= 1:
        return None
    # The radius is negative for a clockwise arc, which puts the centre on the other side.
    radius = chord * (1 + bulge**2) / (4 * bulge)
    to_center = heading + math.pi / 2 - 2 * math.atan(bulge)
    center = start.moved(radius * math.cos(to_center), radius * math.sin(to_center))
    is_near = all(abs(center.distance_to(point) - abs(radius)) < _TOLERANCE for point in points)
    return _Arc(end, bulge) if is_near else None


def _direction(start: Point, end: Point) -> float:
    return math.atan2(end.y - start.y, end.x - start.x)
