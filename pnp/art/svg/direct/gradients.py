"""SVG's linear and radial gradients."""

import math

from pnp.art.art import CURRENT_COLOR
from pnp.art.svg.direct import values
from pnp.art.svg.direct.values import Uncommon
from pnp.art.svg.document import SVG, Element, References, link_of, tag_of
from pnp.graphics.color import Color
from pnp.graphics.geometry import (
    Box,
    Outline,
    chain,
    flattened,
    inverse,
    magnification,
    outline_box,
    stretching,
    transformed,
)
from pnp.graphics.nodes import Gradient

Stops = tuple[tuple[float, Color], ...]
_KINDS = ("linearGradient", "radialGradient")
_SHARED_ATTRIBUTES = ("gradientUnits", "gradientTransform", "spreadMethod")
_LONGEST_CHAIN = 8
# As shares of the radius. A focus between these two counts as lying on the rim.
_NEAR_THE_RIM = 0.99
_PAST_THE_RIM = 1.001
# A focus on the rim is moved in this far.
_WITHIN_THE_RIM = 0.999
_UNIT_SQUARE = Box(0, 0, 1, 1)
# A gradient is written out at this length, with a transform to match, so that its numbers keep their precision.
_SHORTEST_LENGTH = 10


def gradient_of(element: Element, outline: Outline, references: References) -> Gradient:
    """Returns the gradient as it paints that outline. Its colours may be see-through."""
    templates = _with_templates(element, references)
    attributes: dict[str, str] = {}
    for template in reversed(templates):
        is_same_kind = template.tag == element.tag
        attributes.update(item for item in template.items() if is_same_kind or item[0] in _SHARED_ATTRIBUTES)
    if attributes.get("spreadMethod", "pad") != "pad" or attributes.keys() & {"fr", "transform", "transform-origin"}:
        raise Uncommon

    units = attributes.get("gradientUnits", "objectBoundingBox")
    matrix = values.transform(attributes.get("gradientTransform", ""))
    if units == "objectBoundingBox":
        matrix = chain(matrix, stretching(_UNIT_SQUARE, outline_box(outline)))
    elif units != "userSpaceOnUse":
        raise Uncommon
    stops = _stops(templates)
    is_relative = units == "objectBoundingBox"
    if tag_of(element) == "linearGradient":
        coordinates, length = _line(attributes, is_relative)
    else:
        coordinates, length = _circles(attributes, is_relative)
    if length * magnification(matrix) < 1e-4:
        raise Uncommon
    if length < _SHORTEST_LENGTH:
        factor = _SHORTEST_LENGTH / length
        coordinates = tuple([coordinate * factor for coordinate in coordinates])
        matrix = chain((1 / factor, 0, 0, 1 / factor, 0, 0), matrix)
    return Gradient(coordinates, stops, matrix)


def require_one_meaning(paint: Color | Gradient | None, area: Outline) -> None:
    """Raises Uncommon if the area reaches behind a focus on the rim. Only some renderers paint there."""
    if not isinstance(paint, Gradient) or paint.is_linear:
        return
    focus_x, focus_y, _, center_x, center_y, radius = paint.coordinates
    forward_x = center_x - focus_x
    forward_y = center_y - focus_y
    if math.hypot(forward_x, forward_y) < _NEAR_THE_RIM * radius:
        return
    for ring in flattened(transformed(area, inverse(paint.transform))):
        if any((x - focus_x) * forward_x + (y - focus_y) * forward_y < 0 for x, y in ring):
            raise Uncommon


def _with_templates(element: Element, references: References) -> list[Element]:
    """Returns the gradient, then the one that it takes its missing parts from, and so on."""
    templates: list[Element] = []
    while element is not None and tag_of(element) in _KINDS and len(templates) < _LONGEST_CHAIN:
        templates.append(element)
        if not link_of(element):
            return templates
        element = references.linked(element)
    raise Uncommon


def _coordinate(text: str, is_relative: bool) -> float:
    """Reads a coordinate. In the drawing's own units, a percentage other than 0% is Uncommon."""
    return values.share(text) if is_relative or text == "0%" else values.number(text)


def _line(attributes: dict[str, str], is_relative: bool) -> tuple[tuple[float, ...], float]:
    """Returns a linear gradient's coordinates and its length."""
    defaults = {"x1": "0%", "y1": "0%", "x2": "100%", "y2": "0%"}
    x1, y1, x2, y2 = (_coordinate(attributes.get(name, default), is_relative) for name, default in defaults.items())
    return (x1, y1, x2, y2), math.hypot(x2 - x1, y2 - y1)


def _circles(attributes: dict[str, str], is_relative: bool) -> tuple[tuple[float, ...], float]:
    """Returns a radial gradient's coordinates and its radius."""
    x, y, radius = (_coordinate(attributes.get(name, "50%"), is_relative) for name in ("cx", "cy", "r"))
    focus_x = _coordinate(attributes["fx"], is_relative) if "fx" in attributes else x
    focus_y = _coordinate(attributes["fy"], is_relative) if "fy" in attributes else y
    if radius <= 0:
        raise Uncommon
    reach = math.hypot(focus_x - x, focus_y - y) / radius
    if reach > _PAST_THE_RIM:
        raise Uncommon
    if reach > _WITHIN_THE_RIM:
        focus_x = x + (focus_x - x) * _WITHIN_THE_RIM / reach
        focus_y = y + (focus_y - y) * _WITHIN_THE_RIM / reach
    return (focus_x, focus_y, 0, x, y, radius), radius


def _stops(templates: list[Element]) -> Stops:
    """Returns the stops of the first gradient that has any. No offset is less than the one before."""
    gradient = next((template for template in templates if len(template)), ())
    stops = []
    offset = 0.0
    for stop in gradient:
        if stop.tag != SVG + "stop":
            raise Uncommon
        offset = min(1.0, max(offset, values.share(stop.get("offset", "0"))))
        stops.append((offset, _stop_color(stop)))
    if len(stops) < 2:
        raise Uncommon
    return tuple(stops)


def _stop_color(stop: Element) -> Color:
    name = stop.get("stop-color", "#000")
    if name == "currentColor" and not stop.xpath("ancestor-or-self::*[@color]"):
        color = CURRENT_COLOR
    else:
        color = values.color(name)
    opacity = stop.get("stop-opacity")
    if opacity is None:
        return color
    return Color(color.rgb, None, color.alpha * values.opacity(opacity))
