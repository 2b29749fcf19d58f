"""What a drawing covers, as a mask or as its shadow."""

import math

import PIL.Image
from PIL import ImageFilter

from pnp.art.pictures import tinted
from pnp.core.records import replace
from pnp.graphics.bitmaps import Bitmap, kept
from pnp.graphics.changing import recolored
from pnp.graphics.color import BLACK, WHITE, Color
from pnp.graphics.digests import digest_of
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, rectangle, translation
from pnp.graphics.measuring import bounds, letters_of
from pnp.graphics.nodes import GlyphRun, Group, Image, Node, Path

# A little over what a press asks for: a blur has no detail.
_DPI = 310
_MOST_PIXELS = 50_000_000


def silhouette(node: Node, color: Color) -> Node:
    """Returns the node in one colour. Text becomes shapes, so that it isn't copied twice from a PDF."""
    if isinstance(node, Group):
        return replace(node, children=tuple(silhouette(child, color) for child in node.children), blend="normal")
    if isinstance(node, GlyphRun):
        return Path(letters_of(node), color)
    if isinstance(node, Path):
        return recolored(node, lambda _: color)
    if node.bitmap.has_alpha:
        return Image(tinted(node.bitmap, color), node.box)
    return Path(rectangle(node.box), color)


def shadow_of(node: Node, blur: float, color: Color) -> Node | None:
    """Returns the node's shadow. As in CSS, `blur` is twice the Gaussian's deviation."""
    if not blur:
        return Group((silhouette(node, color.opaque),), opacity=color.alpha)
    ink = bounds(node)
    if ink is None:
        return None
    from pnp.output.raster import rasterised

    area = ink.grown(1.5 * blur)
    pixels_per_mm = min(_DPI / 25.4, math.sqrt(_MOST_PIXELS / area.width / area.height))
    width, height = (math.ceil(side * pixels_per_mm) / pixels_per_mm for side in area.size)
    white_on_black = (Path(rectangle(area.grown(1)), BLACK), silhouette(node, WHITE))
    drawing = Drawing(width, height, Group(white_on_black, translation(-area.x, -area.y)))
    (picture,) = rasterised([drawing], pixels_per_mm * 25.4)
    blurred = picture.convert("L").filter(ImageFilter.GaussianBlur(blur / 2 * pixels_per_mm))
    alpha = blurred.point(lambda level: round(level * color.alpha))
    return Image(tinted(_with_alpha(alpha), color.opaque), Box(area.x, area.y, width, height))


def _with_alpha(alpha: PIL.Image.Image) -> Bitmap:
    """Returns a bitmap of which only the alpha matters, and only that is held."""
    digest = digest_of(f"{alpha.width} {alpha.height} {digest_of(alpha.tobytes())}")
    levels = kept(alpha)
    return Bitmap(digest, *alpha.size, 1, lambda: PIL.Image.merge("LA", [levels()] * 2), has_alpha=True)
