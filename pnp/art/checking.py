"""Checks that vectors read from a file look as an independent renderer draws that file."""

from PIL import Image, ImageChops, ImageFilter

from pnp.art.art import ART_UNITS, Render
from pnp.graphics.color import Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Size, rectangle, scaling
from pnp.graphics.nodes import Group, Node, Path

# Pixels to an art unit at which the two are compared.
CHECK_SCALE = 360 / ART_UNITS
# Renderers differ on edges, but not in areas or in a neighbourhood's tone. So for each of those two, only so large a
# share of the picture may differ by more than so many levels.
_AREA_LEVEL = 20
_AREA_SHARE = 0.0004
_TONE_LEVEL = 56
_TONE_SHARE = 0.002
_NEIGHBOURHOOD_PIXELS = 10
# Both are drawn over this tint, so that white parts count.
_GROUND = (236, 200, 160)


def looks_like(node: Node, reference: Image.Image, render: Render) -> bool:
    """Returns whether the node looks like an RGBA picture that was drawn at CHECK_SCALE."""
    size = Size(*reference.size)
    ground = Path(rectangle(size.box), Color(_GROUND))
    scaled = Group((node,), scaling(CHECK_SCALE, CHECK_SCALE))
    ours = render(Drawing(size.width, size.height, Group((ground, scaled))))
    theirs = Image.alpha_composite(Image.new("RGBA", reference.size, _GROUND), reference).convert("RGB")

    tones = _difference(ours.reduce(_NEIGHBOURHOOD_PIXELS), theirs.reduce(_NEIGHBOURHOOD_PIXELS))
    if _share_over(tones, _TONE_LEVEL) > _TONE_SHARE:
        return False
    # Shrinking what differs by a pixel all round leaves areas, and no edges.
    areas = _difference(ours, theirs).filter(ImageFilter.MinFilter(3))
    return _share_over(areas, _AREA_LEVEL) <= _AREA_SHARE


def _difference(first: Image.Image, second: Image.Image) -> Image.Image:
    """Returns, for each pixel, the largest difference in any channel."""
    red, green, blue = ImageChops.difference(first, second).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def _share_over(picture: Image.Image, level: int) -> float:
    return sum(picture.histogram()[level + 1 :]) / (picture.width * picture.height)
