"""A picture file that has been read, and what reading one needs."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from pnp.core.disk_cache import DiskCache
from pnp.core.findings import Problem
from pnp.core.records import Record
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.color import Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Size
from pnp.graphics.nodes import Group

if TYPE_CHECKING:
    import PIL.Image

# Stands for SVG's currentColor until a layer says which colour that is.
CURRENT_COLOR = Color((1, 2, 3))
# The longer side of converted art in its own units, so that three decimals are always enough.
ART_UNITS = 1000
# Each colour of the art, as red, green and blue, and the colour that replaces it.
Swaps = Mapping[tuple[int, int, int], Color]
# Draws a drawing in RGB as it would print, with one pixel to each of its units.
Render = Callable[[Drawing], "PIL.Image.Image"]


class Art(Record):
    """A picture or drawing whose `node` fills `width` by `height`, in the art's own units."""

    width: float
    height: float
    node: Group
    # If parts of it had to become pixels, this draws it again with that many pixels to a unit and those swaps.
    redraw: Callable[[float, Swaps], Group] | None = None
    is_picture: bool = False
    # The shortest step at which any of its patterns repeats.
    finest_repeat: float = math.inf
    # The mm in one of its units, if the file has a size on paper.
    unit_mm: float = 0
    # Whether it is a drawing that could only be read as pixels, whose colours can't be swapped.
    has_fixed_colors: bool = False
    # Whether it is known to have nothing for art/trimming.py to drop.
    hides_nothing: bool = False

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)


class Files(Protocol):
    """The folder that art lies in. It refuses any name outside itself."""

    label: str

    def has(self, name: str) -> bool: ...
    def glob(self, pattern: str) -> list[str]: ...
    def read_bytes(self, name: str) -> bytes: ...
    def read_text(self, name: str) -> str: ...


class FontFile(Record):
    """A TTF or OTF file that text in art may use, and the game's own name for it."""

    name: str
    data: bytes


class Surroundings(Record):
    """What the readers of art need from the rest of pnp."""

    # Is called with each warning.
    warn: Callable[[Problem], None] = lambda problem: None
    # Returns the game's fonts, then the stock ones.
    fonts: Callable[[], Sequence[FontFile]] = tuple
    # Makes a bitmap of a picture file's bytes and name, if the caller has a better way than to hold them.
    read_picture: Callable[[bytes, str], Bitmap] | None = None
    # Returns the stock fonts for the signs in those words, such as dice and swords.
    sign_fonts: Callable[[str], Sequence[FontFile]] = lambda words: ()
    # Is called with each error that still leaves the art for a draft to print.
    report: Callable[[Problem], None] = lambda problem: None
    # Converted vectors are drawn with this, to check them. A caller that won't print the art needs none.
    render: Render | None = None
    cache: DiskCache = DiskCache()
