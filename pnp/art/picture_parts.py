"""Cuts out the part of a picture that shows, as a picture of its own."""

import io
import math
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

import PIL.Image
from PIL import ImageChops, ImageDraw, ImageStat

from pnp.art.view import View
from pnp.graphics.bitmaps import Bitmap, Decode, Original
from pnp.graphics.digests import digest_of
from pnp.graphics.geometry import (
    Box,
    Matrix,
    Pair,
    chain,
    enclosing,
    flattened,
    inverse,
    rectangle,
    stretching,
    transformed,
    transformed_box,
)
from pnp.graphics.nodes import Image

Rings = list[list[Pair]]
# Part of a JPEG is packed as one again, or it would be ten times as large. At this quality no eye can tell.
_QUALITY = 95
# In pixels: what rounding may add to an edge, and what is kept round a curved one for a viewer to smooth it with.
_ROUNDING = 0.01
_RIM = 6


def shown_part(image: Image, matrix: Matrix, view: View, slack: float) -> Image | None:
    """Returns the part that shows, or the image itself if at most the share `slack` is hidden.

    `matrix` leads from the image's units to the view's.
    """
    bitmap = image.bitmap
    if view.holds(transformed_box(image.box, matrix), is_strict=True):
        return image
    whole = Box(0, 0, bitmap.width, bitmap.height)
    onto_box = stretching(whole, image.box)
    onto_view = chain(onto_box, matrix)
    shown = view.part_of(transformed(rectangle(whole), onto_view))
    rings = flattened(transformed(shown, inverse(onto_view)), steps=16)
    if not rings:
        return None
    part = _whole_pixels(enclosing(point for ring in rings for point in ring)).overlap(whole)
    if part is None:
        return None
    area = abs(sum(map(_signed_area, rings)))
    if area >= (1 - slack) * whole.width * whole.height:
        return image
    is_rectangle = len(rings) == 1 and area >= (part.width - 2) * (part.height - 2)
    if is_rectangle and part == whole:
        return image
    rings = [[(round(x - part.x, 1), round(y - part.y, 1)) for x, y in ring] for ring in rings]
    return Image(_cut(bitmap, part, [] if is_rectangle else rings), transformed_box(part, onto_box))


def _whole_pixels(box: Box) -> Box:
    left = math.floor(box.x + _ROUNDING)
    top = math.floor(box.y + _ROUNDING)
    right = math.ceil(box.right - _ROUNDING)
    bottom = math.ceil(box.bottom - _ROUNDING)
    return Box(left, top, max(1, right - left), max(1, bottom - top))


def _signed_area(ring: list[Pair]) -> float:
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*ring, ring[0]])) / 2


def _cut(bitmap: Bitmap, part: Box, rings: Rings) -> Bitmap:
    """Returns that part of the bitmap. If there are rings, what lies outside them is blanked."""
    left, top, width, height = map(int, part)

    def cutting(decode: Decode) -> Decode:
        def picture() -> PIL.Image.Image:
            kept = _decoded(decode).crop((left, top, left + width, top + height))
            return _blanked(kept, rings) if rings else kept

        return picture

    picture = cutting(bitmap.picture)
    original = None
    if bitmap.original and bitmap.original.is_jpeg:
        original = Original(_as_jpeg(picture), lambda size: picture(), is_jpeg=True)
    return Bitmap(
        digest_of(f"{bitmap.digest} {left} {top} {width} {height} {rings}"),
        width,
        height,
        bitmap.channels,
        picture,
        bitmap.has_alpha,
        bitmap.color,
        inks=cutting(bitmap.inks) if bitmap.inks else None,
        original=original,
    )


@lru_cache(maxsize=2)
def _decoded(decode: Decode) -> PIL.Image.Image:
    """Returns the pixels, and keeps them, since many cards are often cut from one sheet in a row."""
    return decode()


def _as_jpeg(picture: Decode) -> Callable[[], bytes]:
    def read() -> bytes:
        file = io.BytesIO()
        picture().save(file, "JPEG", quality=_QUALITY, subsampling=0)
        return file.getvalue()

    return read


def _blanked(picture: PIL.Image.Image, rings: Rings) -> PIL.Image.Image:
    """Paints what is outside the rings in the average colour of their inside."""
    inside = PIL.Image.new("1", picture.size)
    for ring in rings:
        if len(ring) > 2:
            filled = PIL.Image.new("1", picture.size)
            ImageDraw.Draw(filled).polygon(ring, fill=1)
            inside = ImageChops.logical_xor(inside, filled)
    average = tuple(round(level) for level in ImageStat.Stat(picture, inside.convert("L")).mean)
    for ring in rings:
        ImageDraw.Draw(inside).line([*ring, *ring[:2]], fill=1, width=2 * _RIM, joint="curve")
    return PIL.Image.composite(picture, PIL.Image.new(picture.mode, picture.size, average), inside)
