"""Draws the inks that opaque nodes print with, as a CMYK picture."""

from functools import partial

import PIL.Image

from pnp.core.records import replace
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.changing import recolored
from pnp.graphics.color import BLACK, Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import rectangle
from pnp.graphics.nodes import Gradient, Group, Image, Node, Path
from pnp.output.raster import rasterised
from pnp.press.separation import Separator

# PDFium draws only light, so the four plates are drawn in two passes, as these of red, green and blue.
_PASSES = (0, 1, 2), (3, 3, 3)


def printed_inks(drawing: Drawing, dpi: float, separator: Separator) -> PIL.Image.Image:
    """Returns the drawing's four plates."""
    no_ink = Path(rectangle(drawing.box.grown(1)), BLACK)
    passes = [replace(drawing, root=Group((no_ink, _as_light(drawing.root, plates, separator)))) for plates in _PASSES]
    colors, black = rasterised(passes, dpi)
    return PIL.Image.merge("CMYK", [*colors.split(), black.getchannel(0)])


def _as_light(node: Node, plates: tuple[int, int, int], separator: Separator) -> Node:
    """Returns the node with three of its inks as red, green and blue. Solid ink is full light."""

    def shown(color: Color) -> Color:
        levels = separator.levels(color)
        red, green, blue = (levels[plate] for plate in plates)
        return Color((red, green, blue))

    if isinstance(node, Group):
        return replace(node, children=tuple(_as_light(child, plates, separator) for child in node.children))
    if isinstance(node, Image):
        inks = separator.bitmap(node.bitmap)
        channels = len(set(plates))
        light = Bitmap(f"{inks.digest} {plates}", inks.width, inks.height, channels, partial(_plates_of, inks, plates))
        return replace(node, bitmap=light)
    if isinstance(node, Path) and isinstance(node.fill, Gradient):
        node = replace(node, fill=replace(node.fill, stops=separator.stops(node.fill)))
    return recolored(node, shown)


def _plates_of(inks: Bitmap, plates: tuple[int, int, int]) -> PIL.Image.Image:
    """Returns three plates as an RGB picture, or one as a grey picture."""
    picture = inks.picture()
    if len(set(plates)) == 1:
        return picture.getchannel(plates[0])
    return PIL.Image.merge("RGB", [picture.getchannel(plate) for plate in plates])
