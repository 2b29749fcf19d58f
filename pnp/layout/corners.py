"""Finds the rounded corners of a finished card's picture, which would show as stars where they are mirrored."""

from collections.abc import Iterator
from itertools import product

import PIL.Image
from PIL import ImageChops

from pnp.art.pictures import mask_where
from pnp.graphics.color import BLACK, Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, rectangle, stretching
from pnp.graphics.nodes import Group, Node, Path
from pnp.output.raster import rasterised

# Pixels along the longer side.
_SIZE = 480
# As a share of the shorter side: the largest radius that is still a card's corner.
_LARGEST_RADIUS = 0.15
# A pixel is solid if the ground changes it by no more than this.
_SOLID = 2


def clear_corners(node: Node, box: Box) -> Iterator[tuple[Box, Color]]:
    """Yields, for each corner of the box that the node rounds off, a square to lay beneath it and its colour."""
    scale = _SIZE / box.size.longer
    page = Box(0, 0, max(1, round(box.width * scale)), max(1, round(box.height * scale)))
    # A pixel is left off all round, since an edge that is only nearly covered looks clear.
    art = Group((node,), stretching(box, page.grown(1)))
    over_black = Group((Path(rectangle(page), BLACK), art))
    on_white, on_black = rasterised([Drawing(*page.size, art), Drawing(*page.size, over_black)], 25.4)
    clear = mask_where(ImageChops.difference(on_white, on_black).convert("L"), lambda level: level > _SOLID)
    reach = int(_LARGEST_RADIUS * min(clear.size))
    for is_right, is_bottom in product((False, True), repeat=2):
        radius = _radius(_corner(clear, is_right, is_bottom, reach))
        if not radius:
            continue
        # A quarter circle crosses the diagonal at 0.3 of its radius, so the border is a little further in.
        inset = min(reach - 1, int(0.4 * radius) + 2)
        border = _corner(on_white, is_right, is_bottom, reach).crop((inset, inset, inset + 1, inset + 1))
        red, green, blue = border.tobytes()
        side = (1.5 * radius + 3) / scale
        x = box.right - side if is_right else box.x
        y = box.bottom - side if is_bottom else box.y
        yield Box(x, y, side, side), Color((red, green, blue))


def _corner(picture: PIL.Image.Image, is_right: bool, is_bottom: bool, side: int) -> PIL.Image.Image:
    """Returns a square from one corner, flipped so that the corner is at the top left."""
    if is_right:
        picture = picture.transpose(PIL.Image.Transpose.FLIP_LEFT_RIGHT)
    if is_bottom:
        picture = picture.transpose(PIL.Image.Transpose.FLIP_TOP_BOTTOM)
    return picture.crop((0, 0, side, side))


def _radius(clear: PIL.Image.Image) -> int:
    """Returns how far the clear part runs along the edges. It is 0 for a square corner, and for cut-out art."""
    if not clear.width or not clear.getpixel((0, 0)):
        return 0
    across = clear.crop((0, 0, clear.width, 1)).tobytes().find(0)
    down = clear.crop((0, 0, 1, clear.height)).tobytes().find(0)
    return max(across, down) if min(across, down) > 0 else 0
