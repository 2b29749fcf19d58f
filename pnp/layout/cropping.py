"""The part of a picture or drawing that an image's `crop` names."""

from functools import lru_cache

from pnp.art.art import Art
from pnp.art.trimming import trimmed
from pnp.core.findings import Problem
from pnp.core.units import PRINT_DPI, short
from pnp.elements.pictures import Picture
from pnp.graphics.geometry import Box, rectangle, translation
from pnp.graphics.nodes import Group

# What rounding may add to a crop, as a share of the art's longer side.
_ROUNDING = 0.001


def crop_box(element: Picture, art: Art) -> Box:
    """In the art's own units."""
    unit, place = 25.4 / PRINT_DPI if art.is_picture else art.unit_mm, element.origin("crop")
    if not unit and any(length.mm for length in element.crop):
        hint = "Write it in per cent, as in [10%, 0, 80%, 50%]."
        raise Problem("bad-value", f"`crop` can't be in mm, since '{element.image}' has no size on paper", hint, place)
    unit, whole = unit or 1, Box(0, 0, art.width, art.height)
    box = Box(*(length.of(side * unit) / unit for length, side in zip(element.crop, whole[2:] * 2, strict=True)))
    if not box.overlap(whole) or not box.within(whole.grown(_ROUNDING * max(whole))):
        size = f"{short(art.width * unit, 1)} × {short(art.height * unit, 1)} mm"
        size = f"{art.width:g}px × {art.height:g}px" if art.is_picture else size if art.unit_mm else "100% × 100%"
        hint = f"Write [x, y, width, height] within its {size}."
        raise Problem("bad-value", f"`crop` is empty, or reaches outside '{element.image}'", hint, place)
    return box


@lru_cache(maxsize=16)
def cropped(art: Art, box: Box) -> Art:
    """What is outside the box is dropped, so that a card from a sheet doesn't carry its neighbours unseen."""
    part = Group((art.node,), translation(-box.x, -box.y), rectangle(box))
    kept = trimmed(part, slack=0) if art.is_picture else trimmed(part)
    return art._replace(width=box.width, height=box.height, node=Group((kept,), shared=not art.is_picture))
