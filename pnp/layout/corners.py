"""The rounded corners of a finished card's picture, which would show as stars where they are mirrored."""

from collections.abc import Iterator
from itertools import product

from PIL import Image as Pixels
from PIL import ImageChops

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
    """For each corner of the box that the node rounds off: a square to lay beneath it, and the border's colour."""
    scale = _SIZE / max(box.width, box.height)
    page = Box(0, 0, max(1, round(box.width * scale)), max(1, round(box.height * scale)))
    # A pixel is left off all round, since an edge that is only nearly covered looks clear.
    art = Group((node,), stretching(box, page.grown(1)))
    grounds = [(), (Path(rectangle(page), BLACK),)]
    on_white, on_black = rasterised([Drawing(page.width, page.height, Group((*one, art))) for one in grounds], 25.4)
    clear = ImageChops.difference(on_white, on_black).convert("L").point(lambda level: 255 * (level > _SOLID))
    reach = int(_LARGEST_RADIUS * min(clear.size))
    for is_right, is_bottom in product((False, True), repeat=2):
        if not (radius := _radius(_corner(clear, is_right, is_bottom, reach))):
            continue
        # A quarter circle crosses the diagonal at 0.3 of its radius.
        inset = min(reach - 1, int(0.4 * radius) + 2)
        red, green, blue = (
            _corner(on_white, is_right, is_bottom, reach).crop((inset, inset, inset + 1, inset + 1)).tobytes()
        )
        side = (1.5 * radius + 3) / scale
        x, y = box.right - side if is_right else box.x, box.bottom - side if is_bottom else box.y
        yield Box(x, y, side, side), Color((red, green, blue))


def _corner(picture: Pixels.Image, is_right: bool, is_bottom: bool, side: int) -> Pixels.Image:
    """Turned so that the corner is at the top left."""
    picture = picture.transpose(Pixels.Transpose.FLIP_LEFT_RIGHT) if is_right else picture
    picture = picture.transpose(Pixels.Transpose.FLIP_TOP_BOTTOM) if is_bottom else picture
    return picture.crop((0, 0, side, side))


def _radius(clear: Pixels.Image) -> int:
    """How far the clear part runs along the edges. It is 0 for a square corner, and for art that is cut out."""
    if not clear.width or not clear.getpixel((0, 0)):
        return 0
    across = clear.crop((0, 0, clear.width, 1)).tobytes().find(0)
    down = clear.crop((0, 0, 1, clear.height)).tobytes().find(0)
    return max(across, down) if min(across, down) > 0 else 0
