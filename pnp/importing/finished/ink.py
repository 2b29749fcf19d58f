"""What a sheet's pixels show: the block that its cards cover, the gaps between them, and crop marks round them.

Each function looks along the mask's rows. To look down its columns, give it the mask transposed.
`dots` is the number of pixels to the mm, and all lengths are in mm.
"""

import re

from PIL import Image

from pnp.core.records import Record
from pnp.importing.finished.pages import THIN

# The shortest side of a card on a sheet, and a corner's largest radius.
SHORTEST_SIDE = 12
LARGEST_CORNER = 6
# How far off a mark may be, and an edge of ink.
MARK_SLACK = 0.2
INK_SLACK = 0.45
MOST_MARKS = 60
# Crop marks are looked for in bands this high, at these distances from the block.
_BAND_HEIGHT = 1.5
_BAND_DISTANCES = (0.5, 1.5, 2.5, 3.5)
# Mean levels of a column of pixels.
_SOME_INK = 1
_SOLID_INK = 240


class Interval(Record):
    start: float
    end: float

    @property
    def length(self) -> float:
        return self.end - self.start


def long_strokes(mask: Image.Image, dots: float) -> dict[int, Interval]:
    """Returns how far the long strokes reach in each row that has any. Unlike the rest, this is in pixels.

    Fills and outlines have long strokes, and a label or a tick has none.
    """
    stroke = b"\xff" * round(SHORTEST_SIDE * dots)
    pixels = mask.tobytes()
    strokes = {}
    for number in range(mask.height):
        row = pixels[number * mask.width : (number + 1) * mask.width]
        first = row.find(stroke)
        if first >= 0:
            strokes[number] = Interval(first, row.rfind(stroke) + len(stroke))
    return strokes


def block_extent(along: dict[int, Interval], crossing: dict[int, Interval], dots: float) -> Interval | None:
    """Returns where the block lies along one direction, from the strokes that run along it and across it.

    A crossing stroke counts only near the ones that run along, which leaves out a lone rule.
    """
    if not along:
        return None
    corner = LARGEST_CORNER * dots / 1.5
    low = min(stroke.start for stroke in along.values()) - corner
    high = max(stroke.end for stroke in along.values()) + corner
    near = [position for position in crossing if low <= position <= high]
    if not near:
        return None
    return Interval(min(near) / dots, (max(near) + 1) / dots)


def gaps_in(mask: Image.Image, block: Interval, block_height: Interval, dots: float) -> list[Interval]:
    """Returns the bare strips that run through the whole height of the block."""
    columns = _inked_columns(mask, block_height, dots, _SOME_INK)
    gaps = [Interval(gap.start() / dots, gap.end() / dots) for gap in re.finditer(rb"\x00+", columns)]
    return [gap for gap in gaps if block.start < gap.start and gap.end < block.end]


def ticks_round(mask: Image.Image, block_height: Interval, dots: float) -> list[float]:
    """Finds crop marks that are pixels, as on a flattened sheet: thin strokes both above the block and below it."""
    above = []
    below = []
    for distance in _BAND_DISTANCES:
        above += _thin_strokes(mask, block_height.start - distance - _BAND_HEIGHT, dots)
        below += _thin_strokes(mask, block_height.end + distance, dots)
    return sorted({tick for tick in above if is_marked(tick, below)})[:MOST_MARKS]


def is_marked(position: float, marks: list[float]) -> bool:
    return any(abs(position - mark) <= MARK_SLACK for mark in marks)


def _thin_strokes(mask: Image.Image, top: float, dots: float) -> list[float]:
    """Returns the middle of each thin stroke that crosses the band which starts at that height."""
    columns = _inked_columns(mask, Interval(top, top + _BAND_HEIGHT), dots, _SOLID_INK)
    strokes = [Interval(*match.span()) for match in re.finditer(rb"\x01+", columns)]
    return [(stroke.start + stroke.end) / 2 / dots for stroke in strokes if stroke.length <= THIN * dots]


def _inked_columns(mask: Image.Image, heights: Interval, dots: float, least_level: int) -> bytes:
    """Returns a byte for each column of pixels: 1 if its mean between those heights reaches the level, else 0."""
    top = round(heights.start * dots)
    bottom = max(round(heights.end * dots), top + 1)
    means = mask.crop((0, top, mask.width, bottom)).resize((mask.width, 1), Image.Resampling.BOX)
    return means.point(lambda level: int(level >= least_level)).tobytes()
