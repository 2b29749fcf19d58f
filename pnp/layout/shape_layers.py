"""Layers that draw a shape."""

import math
from collections.abc import Sequence

from pnp.elements.shapes import Background, Ellipse, Filled, PathShape, Polygon, Rect, Star
from pnp.graphics.color import BLACK
from pnp.graphics.geometry import (
    Box,
    Outline,
    ellipse,
    outline_box,
    polygon,
    rounded_corners,
    stretching,
    transformed,
    translation,
)
from pnp.graphics.nodes import Node, Path, Stroke
from pnp.graphics.paints import in_box, painted_shape
from pnp.layout.fragment import Content, Context, Extent


def background(element: Background, box: Box, context: Context) -> Content:
    if element.background is None:
        return Content()
    return bleeding(Path(context.frame.outline, in_box(element.background, box)), None, context)


def rect(element: Rect, box: Box, context: Context) -> Content:
    return bleeding(shape(element, rounded_corners(box, element.radius), box), None, context)


def oval(element: Ellipse, box: Box, context: Context) -> Content:
    return bleeding(shape(element, ellipse(box), box), None, context)


def regular_polygon(element: Polygon, box: Box, context: Context) -> Content:
    outline = _round_the_center(box, [1] * element.sides)
    return bleeding(shape(element, outline, box), None, context)


def star(element: Star, box: Box, context: Context) -> Content:
    outline = _round_the_center(box, [1, element.inner] * element.points)
    return bleeding(shape(element, outline, box), None, context)


def _round_the_center(box: Box, reaches: Sequence[float]) -> Outline:
    """Returns corners at equal angles, clockwise from the top. One whose reach is 1 lies on the box's ellipse."""
    corners = []
    for index, reach in enumerate(reaches):
        angle = math.tau * index / len(reaches)
        across = math.sin(angle) * reach * box.width / 2
        up = math.cos(angle) * reach * box.height / 2
        corners.append(box.center.moved(across, -up))
    return polygon(corners)


def measure_path(element: PathShape, width: float | None, height: float | None, context: Context) -> Extent:
    """Measures a path from the origin to its far corner. It can't do with less."""
    ink = outline_box(element.path)
    right = max(0, ink.right)
    bottom = max(0, ink.bottom)
    return Extent(right, bottom, right, bottom)


def placed_outline(element: PathShape, box: Box) -> Outline:
    """Returns the path stretched to its `box`, or, if it states none, moved to the place that it is given."""
    if not element.box:
        return transformed(element.path, translation(box.x, box.y))
    source = outline_box(element.path)
    # A straight line has no breadth to stretch.
    if not source.width:
        source = source._replace(width=box.width or 1)
    if not source.height:
        source = source._replace(height=box.height or 1)
    return transformed(element.path, stretching(source, box))


def path(element: PathShape, box: Box, context: Context) -> Content:
    outline = placed_outline(element, box)
    return bleeding(shape(element, outline, outline_box(outline), element.cap, element.join), None, context)


def shape(element: Filled, outline: Outline, box: Box, cap: str = "butt", join: str = "miter") -> Node | None:
    """Draws the outline with the element's fill and stroke. A gradient spans the box."""
    stroke = Stroke(BLACK, element.stroke_width, cap, join, element.dash if any(element.dash) else ())
    return painted_shape(outline, box, element.fill, element.stroke, stroke)


def bleeding(ink: Node | None, box: Box | None, context: Context) -> Content:
    """Returns the ink as content, with a warning if it stops inside the bleed. `box` bounds it, if known."""
    problem = context.frame.short_bleed(ink, box) if ink else None
    return Content(ink, warnings=(problem,) if problem else ())
