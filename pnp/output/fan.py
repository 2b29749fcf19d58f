"""Pieces spread along an arc, as one picture with soft shadows and a clear surround. Lengths are in mm."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from PIL import Image, ImageDraw, ImageFilter

from pnp.core.records import Record, replace
from pnp.core.units import MM_PER_INCH
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Point, enclosing, rotation, transformed_box
from pnp.output.raster import piece_pictures

_LONGEST_SIDE = 1600
# Drawn this many times too large and then reduced, so that turned edges and text stay smooth.
_OVERSAMPLING = 2
_SPREAD = math.radians(44)
_CARD_CORNER = 3.0
# As a share of the picture's longer side.
_MARGIN = 0.025


class _Shade(Record):
    """A shadow. Its blur and drop are shares of the picture's longer side."""

    blur: float
    drop: float
    darkness: float


_CLOSE_SHADOW = _Shade(blur=0.0008, drop=0.0003, darkness=0.5)
_WIDE_SHADOW = _Shade(blur=0.006, drop=0.003, darkness=0.38)


class Leaf(Record):
    """A piece in the fan. Its angle is clockwise, in degrees."""

    drawing: Drawing
    is_card: bool
    center: Point = Point(0, 0)
    angle: int = 0
    scale: float = 1

    @property
    def box(self) -> Box:
        """What it covers when turned."""
        upright = Box.around(Point(0, 0), self.drawing.size.scaled(self.scale))
        return transformed_box(upright, rotation(self.angle)).moved(*self.center)


class FanPicture(Record):
    picture: Image.Image
    dpi: float
    # Where each leaf lies in the picture, in mm.
    boxes: list[Box]


def fanned(leaves: Sequence[Leaf], shares_shown: Sequence[float]) -> list[Leaf]:
    """Lays each leaf on the one to its left, and leaves that one's share of its width in view."""
    steps = []
    for (left, right), share in zip(pairwise(leaves), shares_shown, strict=False):
        steps.append(left.drawing.width * (share - 0.5) + right.drawing.width / 2)
    length = sum(steps)
    tallest = max(leaf.drawing.height for leaf in leaves)
    radius = max(length / _SPREAD, 3 * tallest)
    placed = []
    for leaf, distance in zip(leaves, accumulate(steps, initial=0.0), strict=True):
        angle = (distance - length / 2) / radius
        center = Point(radius * math.sin(angle), radius * (1 - math.cos(angle)))
        placed.append(replace(leaf, center=center, angle=round(math.degrees(angle))))
    return placed


def extent(leaves: Sequence[Leaf]) -> Box:
    return enclosing(corner for leaf in leaves for corner in leaf.box.corners)


def fan_picture(leaves: Sequence[Leaf], most_dpi: float) -> FanPicture:
    """Draws the leaves, the first at the bottom."""
    covered = extent(leaves)
    whole = covered.grown(_MARGIN * covered.size.longer)
    pixels_per_mm = min(most_dpi / MM_PER_INCH, _LONGEST_SIDE / whole.size.longer)
    width = max(1, round(whole.width * pixels_per_mm))
    height = max(1, round(whole.height * pixels_per_mm))
    canvas = Image.new("RGBA", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    boxes = [leaf.box.moved(-whole.x, -whole.y) for leaf in leaves]
    for leaf, box in zip(leaves, boxes, strict=True):
        _lay_on(canvas, leaf, box.center, pixels_per_mm * _OVERSAMPLING)
    return FanPicture(canvas.resize((width, height), Image.Resampling.LANCZOS), pixels_per_mm * MM_PER_INCH, boxes)


def _lay_on(canvas: Image.Image, leaf: Leaf, center: Point, pixels_per_mm: float) -> None:
    picture = _with_shadows(_turned_picture(leaf, pixels_per_mm), max(canvas.size))
    x = round(center.x * pixels_per_mm - picture.width / 2)
    y = round(center.y * pixels_per_mm - picture.height / 2)
    # What lies above or left of the canvas is skipped.
    canvas.alpha_composite(picture, dest=(max(x, 0), max(y, 0)), source=(max(-x, 0), max(-y, 0)))


def _turned_picture(leaf: Leaf, pixels_per_mm: float) -> Image.Image:
    (picture,) = piece_pictures([leaf.drawing], pixels_per_mm * leaf.scale * MM_PER_INCH)
    # A piece with a shape or corners of its own comes with a clear surround.
    if leaf.is_card and picture.mode == "RGB":
        mask = Image.new("L", picture.size)
        radius = _CARD_CORNER * pixels_per_mm
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius, fill=255)
        picture.putalpha(mask)
    return _padded(picture.convert("RGBA"), 2).rotate(-leaf.angle, Image.Resampling.BICUBIC, expand=True)


def _padded(picture: Image.Image, by: int) -> Image.Image:
    return picture.crop((-by, -by, picture.width + by, picture.height + by))


def _with_shadows(picture: Image.Image, longer_side: int) -> Image.Image:
    """Puts the shadows beneath a piece. `longer_side` is that of the whole fan, in pixels."""
    picture = _padded(picture, math.ceil(_MARGIN * longer_side))
    shape = picture.getchannel("A")
    result = Image.new("RGBA", picture.size)
    for shade in (_CLOSE_SHADOW, _WIDE_SHADOW):
        faded = shape.point([round(level * shade.darkness) for level in range(256)])
        shadow = Image.new("RGBA", picture.size)
        shadow.putalpha(faded.filter(ImageFilter.GaussianBlur(shade.blur * longer_side)))
        result.alpha_composite(shadow, (0, round(shade.drop * longer_side)))
    result.alpha_composite(picture)
    return result
