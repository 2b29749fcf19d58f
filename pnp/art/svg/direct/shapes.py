"""The outlines of SVG's shapes."""

from collections.abc import Mapping

from pnp.art.svg.direct.values import Uncommon, number, numbers
from pnp.core.findings import Problem
from pnp.graphics.geometry import Box, Outline, Point, Size, ellipse, polygon, polyline, rectangle
from pnp.graphics.path_data import parse_path

Attributes = Mapping[str, str]
# Each shape, with the attributes that give its outline.
SHAPES = {
    "path": {"d"},
    "rect": {"x", "y", "width", "height", "rx", "ry"},
    "circle": {"cx", "cy", "r"},
    "ellipse": {"cx", "cy", "rx", "ry"},
    "line": {"x1", "y1", "x2", "y2"},
    "polygon": {"points"},
    "polyline": {"points"},
}


def outline_of(tag: str, attributes: Attributes) -> Outline:
    """Returns the outline of the shape with that tag."""
    if tag == "path":
        try:
            return parse_path(attributes.get("d", ""))
        except Problem:
            # SVG draws a path as far as its first mistake.
            raise Uncommon from None
    if tag == "rect":
        return _rectangle(attributes)
    if tag == "circle":
        return _ellipse(attributes, "r", "r")
    if tag == "ellipse":
        return _ellipse(attributes, "rx", "ry")
    if tag == "line":
        return polyline([_point(attributes, "x1", "y1"), _point(attributes, "x2", "y2")])
    coordinates = numbers(attributes.get("points", ""))
    if len(coordinates) < 4 or len(coordinates) % 2:
        raise Uncommon
    points = list(zip(coordinates[::2], coordinates[1::2], strict=True))
    return polygon(points) if tag == "polygon" else polyline(points)


def _point(attributes: Attributes, x: str, y: str) -> tuple[float, float]:
    return number(attributes.get(x, "0")), number(attributes.get(y, "0"))


def _size(attributes: Attributes, width: str, height: str) -> Size:
    size = Size(*_point(attributes, width, height))
    if size.shorter <= 0:
        raise Uncommon
    return size


def _rectangle(attributes: Attributes) -> Outline:
    size = _size(attributes, "width", "height")
    radii = {number(attributes[name]) for name in ("rx", "ry") if name in attributes}
    radius = max(radii, default=0)
    # Unequal radii give corners that are parts of ellipses, and so does one that is too large for the shorter side.
    if len(radii) > 1 or not 0 <= 1.9 * radius <= size.shorter:
        raise Uncommon
    return rectangle(Box(*_point(attributes, "x", "y"), *size), radius)


def _ellipse(attributes: Attributes, across: str, down: str) -> Outline:
    center = Point(*_point(attributes, "cx", "cy"))
    return ellipse(Box.around(center, _size(attributes, across, down).scaled(2)))
