"""Gradients as CSS describes them, and see-through colours as the groups that the display list has for them."""

import math
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pnp.graphics.color import Color
from pnp.graphics.geometry import Box, Outline, rectangle
from pnp.graphics.measuring import bounds
from pnp.graphics.nodes import GlyphRun, Gradient, Group, Node, Path, Stroke
from pnp.graphics.outlines import stroked

Stops = list[tuple[float, Color]]
_FADE_STEPS = 8


class Ramp(NamedTuple):
    """A gradient before it has a box. A stop with no offset lies evenly between its neighbours."""

    kind: str
    stops: tuple[tuple[float | None, Color], ...]
    angle: float = 180


Paint = Color | Ramp


def in_box(paint: Paint, box: Box) -> Color | Gradient:
    if not isinstance(paint, Ramp):
        return paint
    stops, (x, y) = _premultiplied(_spaced(paint)), box.center
    # Stops beyond the ends lengthen the gradient, since PDF's lie from 0 to 1.
    first, last = min(0, stops[0][0]) if paint.kind == "linear" else 0, max(1, stops[-1][0])
    inside = tuple((max(0, offset - first) / (last - first), color) for offset, color in stops)
    if paint.kind == "radial":
        radii = (max(side, 1e-3) / math.sqrt(2) for side in box[2:])
        return Gradient((0, 0, 0, 0, 0, last), inside, (next(radii), 0, 0, next(radii), x, y))
    across, down = math.sin(math.radians(paint.angle)), -math.cos(math.radians(paint.angle))
    span = max(abs(box.width * across) + abs(box.height * down), 1e-3)
    start, end = (span * (offset - 0.5) for offset in (first, last))
    ends = (x + across * start, y + down * start, x + across * end, y + down * end)
    return Gradient(tuple(round(value, 4) for value in ends), inside)


def _spaced(ramp: Ramp) -> Stops:
    stated = {0: 0.0, len(ramp.stops) - 1: 1.0}
    stated |= {index: offset for index, (offset, _) in enumerate(ramp.stops) if offset is not None}
    offsets = [stated[0]]
    for before, after in pairwise(sorted(stated)):
        start, end = offsets[-1], max(offsets[-1], stated[after])
        offsets += [start + (end - start) * step / (after - before) for step in range(1, after - before + 1)]
    return [(offset, color) for offset, (_, color) in zip(offsets, ramp.stops, strict=True)]


def _premultiplied(stops: Stops) -> Stops:
    """As in CSS, a colour counts for as much as it shows, so a fade to `transparent` doesn't pass through grey."""
    mixed = [stops[0]]
    for (start, first), (end, second) in pairwise(stops):
        if first.alpha != second.alpha and first.rgb != second.rgb:
            for share in (step / _FADE_STEPS for step in range(_FADE_STEPS + 1)):
                alpha = first.alpha + (second.alpha - first.alpha) * share
                weight = second.alpha * share / alpha if alpha else float(not first.alpha)
                red, green, blue = (round(a + (b - a) * weight) for a, b in zip(first.rgb, second.rgb, strict=True))
                color = first if weight == 0 else second if weight == 1 else Color((red, green, blue))
                mixed.append((start + (end - start) * share, color._replace(alpha=alpha)))
        mixed.append((end, second))
    return mixed


def painted_shape(outline: Outline, box: Box, fill: Paint | None, line: Paint | None, stroke: Stroke) -> Node | None:
    """A shape filled with one paint and stroked with another, whose gradients span the box."""
    inside, line = fill and in_box(fill, box), line if stroke.width else None
    if not isinstance(line, Ramp):
        return Path(outline, inside, line and stroke._replace(color=line)) if fill or line else None
    edge = Path(stroked(outline, stroke), in_box(line, box.grown(stroke.width / 2)))
    return Group((Path(outline, inside), edge)) if fill else edge


def with_opaque_colors(node: Node) -> Node:
    """The same picture, with each colour's alpha moved to a group round what it paints."""
    if isinstance(node, Group):
        children = tuple(map(with_opaque_colors, node.children))
        return node if children == node.children else replace(node, children=children)
    if isinstance(node, GlyphRun) and node.color.alpha < 1:
        return Group((replace(node, color=node.color.opaque),), opacity=node.color.alpha)
    if not isinstance(node, Path):
        return node
    filled = _opaque_fill(replace(node, stroke=None) if node.stroke else node)
    if not node.stroke:
        return filled
    if isinstance(filled, Path) and node.stroke.color.alpha == 1:
        return node
    line = Path(node.outline, None, node.stroke._replace(color=node.stroke.color.opaque))
    return Group((filled, Group((line,), opacity=node.stroke.color.alpha)))


def _opaque_fill(path: Path) -> Node:
    if isinstance(fill := path.fill, Color) and fill.alpha < 1:
        return Group((replace(path, fill=fill.opaque),), opacity=fill.alpha)
    if not isinstance(fill, Gradient) or all(color.alpha == 1 for _, color in fill.stops) or not (ink := bounds(path)):
        return path
    greys = tuple(
        (offset, Color((level, level, level))) for offset, color in fill.stops for level in [round(255 * color.alpha)]
    )
    solid = fill._replace(stops=tuple((offset, color.opaque) for offset, color in fill.stops))
    return Group(
        (replace(path, fill=solid),), mask=Path(rectangle(ink.grown(max(ink[2:]) / 50)), fill._replace(stops=greys))
    )
