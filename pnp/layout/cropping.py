"""Cuts out the part of a picture or drawing that an image's `crop` names."""

from functools import lru_cache

from pnp.art.art import Art
from pnp.art.trimming import trimmed
from pnp.core.findings import Problem
from pnp.core.records import replace
from pnp.core.units import PRINT_DPI, short
from pnp.elements.pictures import Picture
from pnp.graphics.geometry import Box, rectangle, translation
from pnp.graphics.nodes import Group

# What rounding may add to a crop, as a share of the art's longer side.
_ROUNDING = 0.001


def crop_box(element: Picture, art: Art) -> Box:
    """Returns the crop in the art's own units."""
    place = element.origin("crop")
    unit_mm = 25.4 / PRINT_DPI if art.is_picture else art.unit_mm
    if not unit_mm and any(length.mm for length in element.crop):
        hint = "Write it in per cent, as in [10%, 0, 80%, 50%]."
        raise Problem("bad-value", f"`crop` can't be in mm, since '{element.image}' has no size on paper", hint, place)
    unit_mm = unit_mm or 1
    sides = (art.width, art.height, art.width, art.height)
    box = Box(*(length.of(side * unit_mm) / unit_mm for length, side in zip(element.crop, sides, strict=True)))
    whole = art.size.box
    if not box.overlap(whole) or not box.within(whole.grown(_ROUNDING * art.size.longer)):
        hint = f"Write [x, y, width, height] within its {_size_in_words(art)}."
        raise Problem("bad-value", f"`crop` is empty, or reaches outside '{element.image}'", hint, place)
    return box


def _size_in_words(art: Art) -> str:
    if art.is_picture:
        return f"{art.width:g}px × {art.height:g}px"
    if art.unit_mm:
        return f"{short(art.width * art.unit_mm, 1)} × {short(art.height * art.unit_mm, 1)} mm"
    return "100% × 100%"


@lru_cache(maxsize=16)
def cropped(art: Art, box: Box) -> Art:
    """Drops what is outside the box, so that a card from a sheet doesn't carry its neighbours unseen."""
    part = Group((art.node,), translation(-box.x, -box.y), rectangle(box))
    kept = trimmed(part, slack=0) if art.is_picture else trimmed(part)
    return replace(art, width=box.width, height=box.height, node=Group((kept,), shared=not art.is_picture))
