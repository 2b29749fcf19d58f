"""Art in the colours and at the size that a layer asks for, each made once."""

import math
from collections.abc import Callable
from dataclasses import replace

from pnp.art.art import ART_UNITS, CURRENT_COLOR, Art
from pnp.art.trimming import trimmed
from pnp.graphics.changing import recolored
from pnp.graphics.color import BLACK, Color
from pnp.graphics.nodes import Group, Image

ColorSwaps = tuple[tuple[Color, Color], ...]
# For the parts of vector art that must be pixels. On a large board the second figure gives way to the first.
_MOST_PIXELS, _DPI, _FEWEST_ACROSS = 50_000_000, 600, 256


class ArtStore:
    def __init__(self, with_inks: Callable[[Color], Color]) -> None:
        self._with_inks = with_inks
        self._made: dict[tuple[Art, ColorSwaps, float], Art] = {}

    def painted(self, art: Art, color: Color | None, swaps: ColorSwaps, size: tuple[float, float]) -> Art:
        """`color` is SVG's currentColor, or a picture's tint. The art will cover no more than `size`, in mm."""
        if art.is_picture:
            return self._tinted(art, color) if color else art
        swaps = ((CURRENT_COLOR, color or BLACK), *swaps)
        pixels = _pixels_to_a_unit(art, size) if art.redraw else 0
        if (key := (art, swaps, pixels)) not in self._made:
            instead = {old.rgb: new for old, new in swaps}
            node = art.redraw(pixels, instead) if art.redraw else art.node
            children = (
                recolored(child, lambda old: instead.get(old.rgb) or self._with_inks(old)) for child in node.children
            )
            self._made[key] = art._replace(node=trimmed(replace(node, children=tuple(children))))
        return self._made[key]

    def _tinted(self, art: Art, color: Color) -> Art:
        from pnp.art.pictures import tinted

        if (key := (art, ((color, color),), 0)) not in self._made:
            image = picture_in(art)
            node = Group((replace(image, bitmap=tinted(image.bitmap, color)),))
            self._made[key] = art._replace(node=node) if image.bitmap.has_alpha else art
        return self._made[key]


def picture_in(art: Art) -> Image:
    (image,) = art.node.children
    assert isinstance(image, Image)
    return image


def _pixels_to_a_unit(art: Art, size: tuple[float, float]) -> float:
    """The resolution for that size, rounded up so that art at nearly the same size is drawn once."""
    across = max(_FEWEST_ACROSS, ART_UNITS * max(size[0] / art.width, size[1] / art.height) * _DPI / 25.4)
    stepped = float(2 ** (math.ceil(4 * math.log2(across)) / 4)) / ART_UNITS
    return min(stepped, math.sqrt(_MOST_PIXELS / art.width / art.height), 30)
