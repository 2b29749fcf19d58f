"""Art in the colours and at the size that a layer asks for, each made once."""

import math
from collections.abc import Callable

from pnp.art.art import ART_UNITS, CURRENT_COLOR, Art
from pnp.core.records import replace
from pnp.graphics.changing import recolored
from pnp.graphics.color import BLACK, Color
from pnp.graphics.geometry import Size
from pnp.graphics.nodes import Group, Image

ColorSwaps = tuple[tuple[Color, Color], ...]
# For the parts of vector art that must be pixels. On a large board the resolution gives way to the number of pixels.
_DPI = 600
_MOST_PIXELS = 50_000_000
_FEWEST_ACROSS = 256
_MOST_PIXELS_TO_A_UNIT = 30
# Resolutions go up in this many steps to each doubling, so that art at nearly the same size is drawn once.
_STEPS_TO_DOUBLE = 4


class ArtStore:
    """Paints art for layers, and keeps the results."""

    def __init__(self, with_inks: Callable[[Color], Color]) -> None:
        self._with_inks = with_inks
        self._drawings: dict[tuple[Art, ColorSwaps, float], Art] = {}
        self._pictures: dict[tuple[Art, Color], Art] = {}

    def painted(self, art: Art, color: Color | None, swaps: ColorSwaps, size: Size) -> Art:
        """Returns the art with `color` as SVG's currentColor, or as a picture's tint, to cover at most `size` in mm."""
        if art.is_picture:
            return self._tinted(art, color) if color else art
        swaps = ((CURRENT_COLOR, color or BLACK), *swaps)
        pixels = _pixels_to_a_unit(art, size) if art.redraw else 0
        key = (art, swaps, pixels)
        if key not in self._drawings:
            self._drawings[key] = self._recolored(art, swaps, pixels)
        return self._drawings[key]

    def _recolored(self, art: Art, swaps: ColorSwaps, pixels: float) -> Art:
        replacements = {old.rgb: new for old, new in swaps}

        def change(color: Color) -> Color:
            return replacements.get(color.rgb) or self._with_inks(color)

        node = art.redraw(pixels, replacements) if art.redraw else art.node
        children = tuple([recolored(child, change) for child in node.children])
        node = replace(node, children=children)
        if not art.hides_nothing:
            from pnp.art.trimming import trimmed

            node = trimmed(node)
        return replace(art, node=node)

    def _tinted(self, art: Art, color: Color) -> Art:
        from pnp.art.pictures import tinted

        image = picture_in(art)
        if not image.bitmap.has_alpha:
            return art
        if (art, color) not in self._pictures:
            self._pictures[art, color] = replace(art, node=Group((Image(tinted(image.bitmap, color), image.box),)))
        return self._pictures[art, color]


def picture_in(art: Art) -> Image:
    """Returns the one image in art that `is_picture`."""
    (image,) = art.node.children
    assert isinstance(image, Image)
    return image


def _pixels_to_a_unit(art: Art, size: Size) -> float:
    """Returns the resolution at which the art is drawn, to cover that size in mm."""
    width, height = size
    mm_across = ART_UNITS * max(width / art.width, height / art.height)
    pixels_across = max(_FEWEST_ACROSS, mm_across * _DPI / 25.4)
    doublings = math.ceil(_STEPS_TO_DOUBLE * math.log2(pixels_across)) / _STEPS_TO_DOUBLE
    affordable = math.sqrt(_MOST_PIXELS / art.width / art.height)
    return min(float(2**doublings) / ART_UNITS, affordable, _MOST_PIXELS_TO_A_UNIT)
