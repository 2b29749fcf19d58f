"""Fills and strokes a shape with the properties that it has or inherits."""

import math
from collections.abc import Mapping

from pnp.art.art import CURRENT_COLOR
from pnp.art.svg.direct import values
from pnp.art.svg.direct.gradients import gradient_of, require_one_meaning
from pnp.art.svg.direct.values import Uncommon
from pnp.art.svg.document import References
from pnp.core.records import replace
from pnp.graphics.color import BLACK, Color
from pnp.graphics.geometry import Outline
from pnp.graphics.nodes import Gradient, Group, Node, Path, Stroke
from pnp.graphics.outlines import stroked
from pnp.graphics.paints import with_opaque_colors

Properties = Mapping[str, str]
# The properties that are inherited, as they are at the root.
INITIAL_PROPERTIES = {
    "color": CURRENT_COLOR.hex,
    "clip-rule": "nonzero",
    "fill": "#000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
}


def painted(outline: Outline, properties: Properties, references: References) -> Node:
    """Returns the shape in opaque colours, within groups that make it see-through where it should be."""
    fill = _paint("fill", outline, properties, references)
    require_one_meaning(fill, outline)
    line = _paint("stroke", outline, properties, references)
    stroke = _stroke(properties) if line else None
    even_odd = is_even_odd(properties["fill-rule"])
    if line is None or stroke is None:
        return with_opaque_colors(Path(outline, fill, None, even_odd))
    if isinstance(line, Color):
        return with_opaque_colors(Path(outline, fill, stroke._replace(color=line), even_odd))
    # Only a fill can be a gradient, so the stroke becomes a shape of its own.
    band = stroked(outline, stroke)
    require_one_meaning(line, band)
    return with_opaque_colors(Group((Path(outline, fill, None, even_odd), Path(band, line))))


def is_even_odd(rule: str) -> bool:
    if rule not in ("nonzero", "evenodd"):
        raise Uncommon
    return rule == "evenodd"


def _paint(part: str, outline: Outline, properties: Properties, references: References) -> Color | Gradient | None:
    """Returns what the "fill" or the "stroke" is painted with."""
    name = properties[part]
    if name == "none":
        return None
    opacity = values.opacity(properties[f"{part}-opacity"])
    if not name.startswith("url("):
        return _faded(values.color(properties["color"] if name == "currentColor" else name), opacity)
    gradient = gradient_of(references.in_value(name), outline, references)
    if opacity == 1:
        return gradient
    return replace(gradient, stops=tuple([(offset, _faded(color, opacity)) for offset, color in gradient.stops]))


def _faded(color: Color, opacity: float) -> Color:
    return color if opacity == 1 else color._replace(alpha=color.alpha * opacity)


def _stroke(properties: Properties) -> Stroke | None:
    """Returns the stroke in black, or None if it has no width."""
    dashes = properties["stroke-dasharray"]
    stroke = Stroke(
        BLACK,
        width=values.number(properties["stroke-width"]),
        cap=properties["stroke-linecap"],
        join=properties["stroke-linejoin"],
        dash=() if dashes == "none" else tuple(values.numbers(dashes)),
        dash_offset=values.number(properties["stroke-dashoffset"]),
        miter_limit=values.number(properties["stroke-miterlimit"]),
    )
    if stroke.cap not in ("butt", "round", "square") or stroke.join not in ("miter", "round", "bevel"):
        raise Uncommon
    if min(stroke.dash, default=math.inf) <= 0 or stroke.miter_limit < 1:
        raise Uncommon
    return stroke if stroke.width > 0 else None
