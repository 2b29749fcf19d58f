"""How much ink an edition takes."""

from collections import Counter
from collections.abc import Sequence

from PIL import ImageChops, ImageStat

from pnp.graphics.drawing import Drawing, Group
from pnp.impose.sheets import Batch
from pnp.output.raster import rasterised

_DPI = 100


def ink_used(batches: Sequence[Batch]) -> float:
    """The area, in pixels, that one solid ink would cover. Grey counts as black ink alone."""
    copies = Counter(side.drawing for batch in batches for piece in batch.pieces for side in piece if side)
    trimmed = [Drawing(one.width, one.height, Group((one.root,), clip=one.cut)) for one in copies]
    total = 0.0
    for picture, count in zip(rasterised(trimmed, _DPI), copies.values(), strict=True):
        cyan, magenta, yellow = ImageChops.invert(picture).split()
        black = ImageChops.darker(ImageChops.darker(cyan, magenta), yellow)
        sums = [ImageStat.Stat(plate).sum[0] for plate in (cyan, magenta, yellow, black)]
        total += count * (sum(sums[:3]) - 2 * sums[3]) / 255
    return total
