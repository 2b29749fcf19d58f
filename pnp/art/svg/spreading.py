"""Draws a gradient that repeats or reflects as a band of plain gradient for each period."""

import math

from pnp.art.pdf.state import Unreadable
from pnp.art.svg.document import Element, References, inherited
from pnp.core.records import replace
from pnp.graphics.geometry import Box, Pair, apply, ellipse, enclosing, inverse, outline_box, rectangle, transformed
from pnp.graphics.nodes import Gradient, Group, Node, Path
from pnp.graphics.outlines import nonzero

_MOST_BANDS = 200


def spread_of(element: Element, references: References) -> str:
    """Returns how the element's gradient goes on past its ends: "repeat", "reflect", or "" if it does neither."""
    for paint in ("fill", "stroke"):
        gradient = references.in_value(inherited(element, paint))
        seen = set()
        while gradient is not None and "spreadMethod" not in gradient.attrib and gradient not in seen:
            seen.add(gradient)
            gradient = references.linked(gradient)
        if gradient is not None and gradient.get("spreadMethod") in ("repeat", "reflect"):
            return str(gradient.get("spreadMethod"))
    return ""


def spread(node: Node, method: str) -> Node:
    """Returns the node with each of its gradients repeated or reflected."""
    if isinstance(node, Group):
        children = tuple(spread(child, method) for child in node.children)
        return replace(node, children=children, mask=spread(node.mask, method) if node.mask else None)
    if not isinstance(node, Path) or not isinstance(node.fill, Gradient):
        return node
    gradient = node.fill
    corners = [apply(inverse(gradient.transform), corner) for corner in outline_box(node.outline).corners]
    make_bands = _stripes if gradient.is_linear else _rings
    bands = make_bands(gradient, corners, method == "reflect")
    return Group(tuple(bands), clip=nonzero(node.outline) if node.even_odd else node.outline)


def _period(gradient: Gradient, number: int, reflects: bool) -> Gradient:
    """Returns the plain gradient that is so many periods on from this one."""
    stops = gradient.stops
    if reflects and number % 2:
        stops = tuple((1 - offset, color) for offset, color in reversed(stops))
    return replace(gradient, coordinates=(*_along(gradient, number), *_along(gradient, number + 1)), stops=stops)


def _along(gradient: Gradient, share: float) -> list[float]:
    """Returns the gradient's point or circle, that far from its first to its second."""
    half = len(gradient.coordinates) // 2
    pairs = zip(gradient.coordinates[:half], gradient.coordinates[half:], strict=True)
    return [first + (second - first) * share for first, second in pairs]


def _stripes(gradient: Gradient, corners: list[Pair], reflects: bool) -> list[Node]:
    x0, y0, x1, y1 = gradient.coordinates
    # In these axes x counts periods along the gradient, and y runs across it.
    axes = (x1 - x0, y1 - y0, y0 - y1, x1 - x0, x0, y0)
    area = enclosing(apply(inverse(axes), corner) for corner in corners)
    if area.width > _MOST_BANDS:
        raise Unreadable
    stripes: list[Node] = []
    for number in range(math.floor(area.x), math.ceil(area.right)):
        # Each runs on under the next, so that no seam shows.
        edge = transformed(rectangle(Box(number, area.y - 1, 1.5, area.height + 2)), axes)
        stripes.append(Path(transformed(edge, gradient.transform), _period(gradient, number, reflects)))
    return stripes


def _rings(gradient: Gradient, corners: list[Pair], reflects: bool) -> list[Node]:
    """Returns discs, the largest first, so that each leaves a ring of the one beneath."""
    discs: list[Node] = []
    for number in range(_MOST_BANDS):
        x, y, radius = _along(gradient, number + 1)
        edge = transformed(ellipse(Box(x, y, 0, 0).grown(radius)), gradient.transform)
        discs.insert(0, Path(edge, _period(gradient, number, reflects)))
        if all(math.dist((x, y), corner) <= radius for corner in corners):
            return discs
    raise Unreadable
