"""Pieces spread along an arc, as one picture with soft shadows and a clear surround. Lengths are in mm."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Pair, enclosing, rotation, transformed_box
from pnp.output.raster import piece_pictures

_LONGEST_SIDE = 1600
# Drawn this many times too large and then reduced, so that turned edges and text stay smooth.
_OVERSAMPLING = 2
_SPREAD = math.radians(44)
_CARD_CORNER = 3.0
# Each shadow's blur and drop as shares of the picture's longer side, and its darkness: a close one and a wide one.
_SHADOWS = ((0.0008, 0.0003, 0.5), (0.006, 0.003, 0.38))
_MARGIN = 0.025


class Leaf(NamedTuple):
    """A piece in the fan. Its angle is clockwise, in degrees."""

    drawing: Drawing
    is_card: bool
    center: Pair = (0, 0)
    angle: int = 0
    scale: float = 1

    @property
    def box(self) -> Box:
        """What it covers when turned."""
        width, height = (side * self.scale for side in self.drawing.box[2:])
        return transformed_box(Box(-width / 2, -height / 2, width, height), rotation(self.angle)).moved(*self.center)


def fanned(leaves: Sequence[Leaf], shown: Sequence[float]) -> list[Leaf]:
    """Each leaf lies on the one to its left, of whose width it leaves the share `shown` in view."""
    widths = [leaf.drawing.width for leaf in leaves]
    steps = [left * (share - 0.5) + right / 2 for (left, right), share in zip(pairwise(widths), shown, strict=False)]
    radius = max(sum(steps) / _SPREAD, 3 * max(leaf.drawing.height for leaf in leaves))
    angles = [(along - sum(steps) / 2) / radius for along in accumulate(steps, initial=0.0)]
    return [
        leaf._replace(center=(radius * math.sin(at), radius * (1 - math.cos(at))), angle=round(math.degrees(at)))
        for leaf, at in zip(leaves, angles, strict=True)
    ]


def extent(leaves: Sequence[Leaf]) -> Box:
    return enclosing(corner for leaf in leaves for corner in leaf.box.corners)


def fan_picture(leaves: Sequence[Leaf], most_dpi: float) -> tuple[Image.Image, float, list[Box]]:
    """The picture, its dpi, and each leaf's box in it."""
    whole = extent(leaves)
    whole = whole.grown(_MARGIN * max(whole[2:]))
    dots = min(most_dpi / 25.4, _LONGEST_SIDE / max(whole[2:]))
    width, height = (max(1, round(side * dots)) for side in whole[2:])
    canvas, fine = Image.new("RGBA", (width * _OVERSAMPLING, height * _OVERSAMPLING)), dots * _OVERSAMPLING
    boxes = [leaf.box.moved(-whole.x, -whole.y) for leaf in leaves]
    for leaf, box in zip(leaves, boxes, strict=True):
        picture = _with_shadows(_turned_picture(leaf, fine), max(canvas.size))
        x, y = (round(middle * fine - side / 2) for middle, side in zip(box.center, picture.size, strict=True))
        canvas.alpha_composite(picture, (max(x, 0), max(y, 0)), (max(-x, 0), max(-y, 0)))
    return canvas.resize((width, height), Image.Resampling.LANCZOS), dots * 25.4, boxes


def _turned_picture(leaf: Leaf, dots: float) -> Image.Image:
    (picture,) = piece_pictures([leaf.drawing], dots * leaf.scale * 25.4)
    # A piece with a shape or corners of its own comes with a clear surround.
    if leaf.is_card and picture.mode == "RGB":
        mask = Image.new("L", picture.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), _CARD_CORNER * dots, 255)
        picture.putalpha(mask)
    return _padded(picture.convert("RGBA"), 2).rotate(-leaf.angle, Image.Resampling.BICUBIC, expand=True)


def _padded(picture: Image.Image, by: int) -> Image.Image:
    return picture.crop((-by, -by, picture.width + by, picture.height + by))


def _with_shadows(picture: Image.Image, unit: int) -> Image.Image:
    picture = _padded(picture, math.ceil(_MARGIN * unit))
    shape, result = picture.getchannel("A"), Image.new("RGBA", picture.size)
    for blur, drop, darkness in _SHADOWS:
        shadow = Image.new("RGBA", picture.size)
        faded = shape.point([round(level * darkness) for level in range(256)])
        shadow.putalpha(faded.filter(ImageFilter.GaussianBlur(blur * unit)))
        result.alpha_composite(shadow, (0, round(drop * unit)))
    result.alpha_composite(picture)
    return result
