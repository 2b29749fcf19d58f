"""Turns a PDF's soft masks into greys, or into plain clips where they are solid."""

from pnp.art.pictures import bitmap_of, tinted
from pnp.core.records import replace
from pnp.graphics.changing import recolored
from pnp.graphics.color import WHITE, Color
from pnp.graphics.geometry import IDENTITY, Outline, covers
from pnp.graphics.measuring import bounds
from pnp.graphics.nodes import Group, Image, Node, Path
from pnp.graphics.outlines import united

# How much red, green and blue add to a mask's lightness. The two formats differ.
Weights = tuple[float, float, float]
PDF_WEIGHTS = (0.3, 0.59, 0.11)
SVG_WEIGHTS = (0.2125, 0.7154, 0.0721)


def in_greys(node: Node, weights: Weights | None) -> Node:
    """Returns the mask in greys. With no weights, only its alpha counts, so it is all white."""
    if isinstance(node, Group):
        return replace(node, children=tuple(in_greys(child, weights) for child in node.children))
    if not isinstance(node, Image):
        return recolored(node, lambda color: _grey(color, weights) if weights else WHITE)
    if weights is None:
        return replace(node, bitmap=tinted(node.bitmap, WHITE))
    picture = node.bitmap.picture().convert("RGBA")
    grey = picture.convert("RGB").convert("L", (*weights, 0))
    grey.putalpha(picture.getchannel("A"))
    return replace(node, bitmap=bitmap_of(grey))


def _grey(color: Color, weights: Weights) -> Color:
    level = round(sum(channel * weight for channel, weight in zip(color.rgb, weights, strict=True)))
    return Color((level, level, level))


def as_clip(mask: Node) -> Outline | None:
    """Returns the outline that cuts as the mask does, or None unless the mask is only solid white shapes."""
    shapes = _white_shapes(mask)
    return None if shapes is None else united((shape.outline, shape.even_odd) for shape in shapes)


def _white_shapes(node: Node) -> list[Path] | None:
    if isinstance(node, Path):
        is_white = isinstance(node.fill, Color) and node.fill.rgb == WHITE.rgb
        return [node] if is_white and not node.stroke else None
    if not isinstance(node, Group) or node.is_composited or node.transform != IDENTITY:
        return None
    if node.clip:
        ink = bounds(Group(node.children))
        if ink and not covers(node.clip, ink.grown(-0.01)):
            return None
    shapes: list[Path] = []
    for child in node.children:
        child_shapes = _white_shapes(child)
        if child_shapes is None:
            return None
        shapes += child_shapes
    return shapes
