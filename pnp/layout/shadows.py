"""What a drawing covers, as a mask or as its shadow."""

import math
from dataclasses import replace

from PIL import Image as Pixels
from PIL import ImageFilter

from pnp.art.pictures import tinted
from pnp.graphics.bitmaps import Bitmap, kept
from pnp.graphics.changing import recolored
from pnp.graphics.color import BLACK, WHITE, Color
from pnp.graphics.digests import digest_of
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, rectangle, transformed, translation
from pnp.graphics.measuring import bounds, glyph_outlines
from pnp.graphics.nodes import GlyphRun, Group, Image, Node, Path

# A little over what a press asks for: a blur has no detail.
_DPI, _MOST_PIXELS = 310, 50_000_000


def silhouette(node: Node, color: Color) -> Node:
    """The node in one colour. Text becomes shapes, so that it isn't copied twice from a PDF."""
    if isinstance(node, Group):
        return replace(node, children=tuple(silhouette(child, color) for child in node.children), blend="normal")
    if isinstance(node, GlyphRun):
        return Path(
            tuple(segment for outline, at in glyph_outlines(node) for segment in transformed(outline, at)), color
        )
    if isinstance(node, Image):
        return (
            replace(node, bitmap=tinted(node.bitmap, color))
            if node.bitmap.has_alpha
            else Path(rectangle(node.box), color)
        )
    return recolored(node, lambda _: color)


def shadow_of(node: Node, blur: float, color: Color) -> Node | None:
    """The node's shadow. As in CSS, `blur` is twice the Gaussian's deviation."""
    if not blur:
        return Group((silhouette(node, color.opaque),), opacity=color.alpha)
    if (ink := bounds(node)) is None:
        return None
    from pnp.output.raster import rasterised

    area = ink.grown(1.5 * blur)
    dots = min(_DPI / 25.4, math.sqrt(_MOST_PIXELS / area.width / area.height))
    width, height = (math.ceil(side * dots) / dots for side in area[2:])
    dark, light = Path(rectangle(area.grown(1)), BLACK), silhouette(node, WHITE)
    (picture,) = rasterised([Drawing(width, height, Group((dark, light), translation(-area.x, -area.y)))], dots * 25.4)
    levels: Pixels.Image = picture.convert("L").filter(ImageFilter.GaussianBlur(blur / 2 * dots))
    alpha = levels.point(lambda level: round(level * color.alpha))
    digest, held = digest_of(f"{alpha.size} {digest_of(alpha.tobytes())}"), kept(alpha)
    bitmap = Bitmap(digest, *alpha.size, 1, lambda: Pixels.merge("LA", [held()] * 2), has_alpha=True)
    return Image(tinted(bitmap, color.opaque), Box(area.x, area.y, width, height))
