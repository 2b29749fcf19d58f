"""Gradients that repeat or reflect, as a band of plain gradient for each period."""

import math
from dataclasses import replace

from pnp.art.pdf.state import Unreadable
from pnp.art.svg.document import Element, References, inherited, link_of
from pnp.graphics.geometry import Box, Pair, apply, ellipse, inverse, outline_box, polygon, transformed
from pnp.graphics.nodes import Gradient, Group, Node, Path
from pnp.graphics.outlines import nonzero

_MOST_BANDS = 200


def spread_of(element: Element, references: References) -> str:
    """How the element's gradient goes on past its ends: "repeat", "reflect", or "" if it keeps its last colour."""
    for paint in ("fill", "stroke"):
        gradient, seen = references.in_value(inherited(element, paint)), set()
        while gradient is not None and "spreadMethod" not in gradient.attrib and gradient not in seen:
            seen.add(gradient)
            gradient = references.by_id.get(link_of(gradient)[1:])
        if gradient is not None and gradient.get("spreadMethod") in ("repeat", "reflect"):
            return str(gradient.get("spreadMethod"))
    return ""


def spread(node: Node, method: str) -> Node:
    if isinstance(node, Group):
        children = tuple(spread(child, method) for child in node.children)
        return replace(node, children=children, mask=node.mask and spread(node.mask, method))
    if not isinstance(node, Path) or not isinstance(gradient := node.fill, Gradient):
        return node
    corners = [apply(inverse(gradient.transform), corner) for corner in outline_box(node.outline).corners]
    bands = (_stripes if len(gradient.coordinates) == 4 else _rings)(gradient, corners, method == "reflect")
    return Group(tuple(bands), clip=nonzero(node.outline) if node.even_odd else node.outline)


def _period(gradient: Gradient, number: int, reflects: bool) -> Gradient:
    half = len(gradient.coordinates) // 2
    start, end = (_at(gradient, number + step) for step in (0, 1))
    stops = gradient.stops
    if reflects and number % 2:
        stops = tuple((1 - offset, color) for offset, color in reversed(stops))
    return gradient._replace(coordinates=(*start[:half], *end[:half]), stops=stops)


def _at(gradient: Gradient, share: float) -> list[float]:
    """The gradient's point or circle, that far from its first to its second."""
    half = len(gradient.coordinates) // 2
    pairs = zip(gradient.coordinates[:half], gradient.coordinates[half:], strict=True)
    return [first + (second - first) * share for first, second in pairs]


def _stripes(gradient: Gradient, corners: list[Pair], reflects: bool) -> list[Node]:
    x0, y0, x1, y1 = gradient.coordinates
    # Along the gradient, and across it.
    axes = (x1 - x0, y1 - y0, y0 - y1, x1 - x0, x0, y0)
    along, across = zip(*(apply(inverse(axes), corner) for corner in corners), strict=True)
    if max(along) - min(along) > _MOST_BANDS:
        raise Unreadable
    bands: list[Node] = []
    for number in range(math.floor(min(along)), math.ceil(max(along))):
        # Each runs on under the next, so that no seam shows.
        edge = transformed(polygon(Box(number, min(across) - 1, 1.5, max(across) - min(across) + 2).corners), axes)
        bands.append(Path(transformed(edge, gradient.transform), _period(gradient, number, reflects)))
    return bands


def _rings(gradient: Gradient, corners: list[Pair], reflects: bool) -> list[Node]:
    rings: list[Node] = []
    for number in range(_MOST_BANDS):
        x, y, radius = _at(gradient, number + 1)
        edge = transformed(ellipse(Box(x, y, 0, 0).grown(radius)), gradient.transform)
        rings.insert(0, Path(edge, _period(gradient, number, reflects)))
        if all(math.dist((x, y), corner) <= radius for corner in corners):
            return rings
    raise Unreadable
