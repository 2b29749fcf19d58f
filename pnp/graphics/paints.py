"""Gradients as CSS describes them, and see-through colours as the groups that the display list has for them."""

import math
from itertools import pairwise

from pnp.core.records import Record, replace
from pnp.graphics.color import Color
from pnp.graphics.geometry import Box, Outline, outline_box, rectangle
from pnp.graphics.nodes import GlyphRun, Gradient, Group, Node, Path, Stroke
from pnp.graphics.outlines import stroked

Stops = list[tuple[float, Color]]
_FADE_STEPS = 8


class Ramp(Record):
    """A gradient before it has a box. A stop with no offset lies evenly between its neighbours."""

    kind: str
    stops: tuple[tuple[float | None, Color], ...]
    angle: float = 180


Paint = Color | Ramp


def in_box(paint: Paint, box: Box) -> Color | Gradient:
    """Returns a ramp as the gradient that spans the box, and a colour as it is."""
    if not isinstance(paint, Ramp):
        return paint
    stops = _premultiplied(_spaced(paint))
    offsets = [offset for offset, _ in stops]
    # Stops beyond the ends lengthen the gradient, since PDF's lie from 0 to 1.
    first = min(0, offsets[0]) if paint.kind == "linear" else 0
    last = max(1, offsets[-1])
    inside = tuple((max(0, offset - first) / (last - first), color) for offset, color in stops)
    x, y = box.center
    if paint.kind == "radial":
        # The ellipse passes through the corners of the box.
        radius_x, radius_y = (max(side, 1e-3) / math.sqrt(2) for side in box.size)
        return Gradient((0, 0, 0, 0, 0, last), inside, (radius_x, 0, 0, radius_y, x, y))
    across = math.sin(math.radians(paint.angle))
    down = -math.cos(math.radians(paint.angle))
    span = max(abs(box.width * across) + abs(box.height * down), 1e-3)
    start = span * (first - 0.5)
    end = span * (last - 0.5)
    ends = (x + across * start, y + down * start, x + across * end, y + down * end)
    return Gradient(tuple(round(value, 4) for value in ends), inside)


def _spaced(ramp: Ramp) -> Stops:
    """Gives every stop an offset. None is less than the one before."""
    stated = {0: 0.0, len(ramp.stops) - 1: 1.0}
    stated |= {index: offset for index, (offset, _) in enumerate(ramp.stops) if offset is not None}
    offsets = [stated[0]]
    for before, after in pairwise(sorted(stated)):
        start = offsets[-1]
        end = max(start, stated[after])
        steps = after - before
        offsets += [start + (end - start) * step / steps for step in range(1, steps + 1)]
    return [(offset, color) for offset, (_, color) in zip(offsets, ramp.stops, strict=True)]


def _premultiplied(stops: Stops) -> Stops:
    """Adds stops between two that differ in both colour and alpha, so that they blend as they do in CSS."""
    mixed = [stops[0]]
    for (start, first), (end, second) in pairwise(stops):
        if first.alpha != second.alpha and first.rgb != second.rgb:
            shares = [step / _FADE_STEPS for step in range(_FADE_STEPS + 1)]
            mixed += [(start + (end - start) * share, _faded(first, second, share)) for share in shares]
        mixed.append((end, second))
    return mixed


def _faded(first: Color, second: Color, share: float) -> Color:
    """A colour counts for as much as it shows, so a fade to `transparent` doesn't pass through grey."""
    alpha = first.alpha + (second.alpha - first.alpha) * share
    weight = second.alpha * share / alpha if alpha else float(not first.alpha)
    # The two ends keep their inks.
    if weight == 0:
        return first._replace(alpha=alpha)
    if weight == 1:
        return second._replace(alpha=alpha)
    red, green, blue = (round(a + (b - a) * weight) for a, b in zip(first.rgb, second.rgb, strict=True))
    return Color((red, green, blue), None, alpha)


def painted_shape(outline: Outline, box: Box, fill: Paint | None, line: Paint | None, stroke: Stroke) -> Node | None:
    """Returns a shape filled with one paint and stroked with another, whose gradients span the box."""
    inside = in_box(fill, box) if fill else None
    if line is None or not stroke.width:
        return Path(outline, inside) if inside else None
    if isinstance(line, Color):
        return Path(outline, inside, stroke._replace(color=line))
    edge = Path(stroked(outline, stroke), in_box(line, box.grown(stroke.width / 2)))
    return Group((Path(outline, inside), edge)) if inside else edge


def with_opaque_colors(node: Node) -> Node:
    """Returns the same picture, with each colour's alpha moved to a group round what it paints."""
    if isinstance(node, Group):
        children = tuple(map(with_opaque_colors, node.children))
        return node if children == node.children else replace(node, children=children)
    if isinstance(node, GlyphRun) and node.color.alpha < 1:
        return Group((replace(node, color=node.color.opaque),), opacity=node.color.alpha)
    if not isinstance(node, Path):
        return node
    if not node.stroke:
        return _opaque_fill(node)
    filled = _opaque_fill(Path(node.outline, node.fill, None, node.even_odd))
    if isinstance(filled, Path) and node.stroke.color.alpha == 1:
        return node
    line = Path(node.outline, None, node.stroke._replace(color=node.stroke.color.opaque))
    return Group((filled, Group((line,), opacity=node.stroke.color.alpha)))


def _opaque_fill(path: Path) -> Node:
    """A gradient's alpha becomes a mask, which is the same gradient in greys."""
    fill = path.fill
    if isinstance(fill, Color) and fill.alpha < 1:
        return Group((Path(path.outline, fill.opaque, None, path.even_odd),), opacity=fill.alpha)
    if not isinstance(fill, Gradient) or not path.outline or all(color.alpha == 1 for _, color in fill.stops):
        return path
    solid = replace(fill, stops=tuple([(offset, color.opaque) for offset, color in fill.stops]))
    greys = replace(fill, stops=tuple([(offset, _alpha_as_grey(color)) for offset, color in fill.stops]))
    ink = outline_box(path.outline)
    mask = Path(rectangle(ink.grown(ink.size.longer / 50)), greys)
    return Group((Path(path.outline, solid, None, path.even_odd),), mask=mask)


def _alpha_as_grey(color: Color) -> Color:
    level = round(255 * color.alpha)
    return Color((level, level, level))
