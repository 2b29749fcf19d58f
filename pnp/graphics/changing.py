"""Makes nodes from others: moved, fitted, or with other colours or pictures."""

from collections.abc import Callable

from pnp.core.records import replace
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.color import Color
from pnp.graphics.geometry import Box, translation
from pnp.graphics.nodes import GlyphRun, Gradient, Group, Image, Node, Path


def moved(node: Node, x: float, y: float) -> Group:
    return Group((node,), translation(x, y))


def fitted(node: Node, width: float, height: float, box: Box) -> Group:
    """Scales a node of `width` by `height` to fit the box, and centres it."""
    scale = min(box.width / width, box.height / height)
    x, y = box.center
    return Group((node,), (scale, 0, 0, scale, x - width * scale / 2, y - height * scale / 2))


def recolored(node: Node, change: Callable[[Color], Color]) -> Node:
    """Returns the node with each colour changed, except in pictures and masks. What stays the same is not copied."""
    if isinstance(node, Path):
        return _recolored_path(node, change)
    if isinstance(node, Group):
        children = tuple([recolored(child, change) for child in node.children])
        return node if children == node.children else replace(node, children=children)
    if isinstance(node, GlyphRun):
        return replace(node, color=change(node.color))
    return node


def _recolored_path(path: Path, change: Callable[[Color], Color]) -> Path:
    fill = path.fill
    if isinstance(fill, Gradient):
        stops = tuple([(offset, change(color)) for offset, color in fill.stops])
        fill = Gradient(fill.coordinates, stops, fill.transform)
    elif fill:
        fill = change(fill)
    stroke = path.stroke
    if stroke:
        stroke = stroke._replace(color=change(stroke.color))
    if fill == path.fill and stroke == path.stroke:
        return path
    return Path(path.outline, fill, stroke, path.even_odd)


def with_bitmaps(node: Node, change: Callable[[Bitmap], Bitmap]) -> Node:
    """Returns the node with each of its pictures changed, in masks too."""
    if isinstance(node, Image):
        bitmap = change(node.bitmap)
        return node if bitmap is node.bitmap else Image(bitmap, node.box)
    if not isinstance(node, Group):
        return node
    children = tuple([with_bitmaps(child, change) for child in node.children])
    mask = with_bitmaps(node.mask, change) if node.mask else None
    if children == node.children and mask is node.mask:
        return node
    return replace(node, children=children, mask=mask)
