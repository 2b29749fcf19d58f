"""How much ink an edition takes."""

from collections import Counter
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageStat

from pnp.graphics.drawing import Drawing
from pnp.graphics.nodes import Group
from pnp.impose.sheets import Batch
from pnp.output.raster import rasterised

_DPI = 100


def ink_used(batches: Sequence[Batch]) -> float:
    """Returns the area, in pixels, that one solid ink would cover. Grey counts as black ink alone."""
    copies = Counter(side.drawing for batch in batches for side in batch.sides)
    trimmed = [Drawing(*drawing.size, Group((drawing.root,), clip=drawing.cut)) for drawing in copies]
    total = 0.0
    for picture, count in zip(rasterised(trimmed, _DPI), copies.values(), strict=True):
        cyan, magenta, yellow = ImageChops.invert(picture).split()
        black = ImageChops.darker(ImageChops.darker(cyan, magenta), yellow)
        # Each part of black ink replaces a part of all three others.
        ink = _sum(cyan) + _sum(magenta) + _sum(yellow) - 2 * _sum(black)
        total += count * ink / 255
    return total


def _sum(plate: Image.Image) -> float:
    return ImageStat.Stat(plate).sum[0]
