"""Whether two sides in a PDF show the same picture."""

import math
from itertools import product

from PIL import Image, ImageChops

from pnp.core.records import Record
from pnp.graphics.geometry import Box
from pnp.importing.finished.pages import PdfPage

# The most that a colour level may differ between two copies of one picture.
_FACE_SLACK = 6
# Backs may differ more, since two near copies of one back would let players tell the cards apart.
_BACK_SLACK = 40
# A place that was found by ink may be so many pixels out, which can make a level differ by so much.
_MOST_SHIFT = 2
_SHIFTED_SLACK = 190


class SeenSide(Record):
    """One side of a card, as it lies on a page."""

    page: PdfPage
    # Its number on the page, from 1.
    place: int
    cut: Box
    look: Image.Image


def sides_on(page: PdfPage, cuts: list[Box]) -> list[SeenSide]:
    """Returns the side in each cut that is not bare paper."""
    sides = []
    for place, cut in enumerate(cuts, 1):
        if look := page.look(cut):
            sides.append(SeenSide(page, place, cut, look))
    return sides


def is_same_face(first: SeenSide, second: SeenSide) -> bool:
    return first.look.size == second.look.size and _level_difference(first.look, second.look) <= _FACE_SLACK


def is_same_back(first: SeenSide, second: SeenSide) -> bool:
    if first.look.size != second.look.size:
        return False
    difference = _level_difference(first.look, second.look)
    if difference <= _BACK_SLACK:
        return True
    return difference <= _SHIFTED_SLACK and _match_when_shifted(first, second)


def are_one_picture(sides: list[SeenSide]) -> bool:
    return bool(sides) and all(is_same_back(sides[0], other) for other in sides[1:])


def _level_difference(first: Image.Image, second: Image.Image) -> int:
    """Returns the most that any pixel differs in any channel."""
    histogram = ImageChops.difference(first, second).histogram()
    return max(index % 256 for index, pixels in enumerate(histogram) if pixels)


def _match_when_shifted(first: SeenSide, second: SeenSide) -> bool:
    fixed = first.page.picture(first.cut.grown(-2))
    moving = second.page.picture(second.cut.grown(-2))
    right = min(fixed.width, moving.width) - _MOST_SHIFT
    bottom = min(fixed.height, moving.height) - _MOST_SHIFT

    def shifted_look(picture: Image.Image, x: int, y: int) -> Image.Image:
        return picture.reduce(4, (_MOST_SHIFT + x, _MOST_SHIFT + y, right + x, bottom + y))

    fixed_look = shifted_look(fixed, 0, 0)
    steps = range(-_MOST_SHIFT, _MOST_SHIFT + 1)
    shifts = sorted(product(steps, steps), key=lambda shift: math.hypot(*shift))
    return any(_level_difference(fixed_look, shifted_look(moving, x, y)) <= _BACK_SLACK for x, y in shifts)
