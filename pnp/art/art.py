"""A picture file that has been read, and what reading one needs."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from pnp.core.findings import Problem
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.color import Color
from pnp.graphics.drawing import Group

# Stands for SVG's currentColor until a layer says which colour that is.
CURRENT_COLOR = Color((1, 2, 3))
# The longer side of vector art in its own units, so that three decimals are always enough.
ART_UNITS = 1000
# Each colour of the art, as red, green and blue, and the colour that replaces it.
Swaps = Mapping[tuple[int, int, int], Color]


class Art(NamedTuple):
    """`node` fills `width` by `height`, in the art's own units."""

    width: float
    height: float
    node: Group
    # If parts of it had to become pixels: draws it again, with that many pixels to a unit and those swaps.
    redraw: Callable[[float, Swaps], Group] | None = None
    is_picture: bool = False
    # The shortest step at which any of its patterns repeats.
    finest_repeat: float = math.inf
    # The mm in one of its units, if the file has a size on paper.
    unit_mm: float = 0
    # Whether it is a drawing that could only be read as pixels, whose colours can't be swapped.
    has_fixed_colors: bool = False


class Files(Protocol):
    """The folder that art lies in. It refuses any name outside itself."""

    label: str

    def has(self, name: str) -> bool: ...
    def glob(self, pattern: str) -> list[str]: ...
    def read_bytes(self, name: str) -> bytes: ...
    def read_text(self, name: str) -> str: ...


class FontFile(NamedTuple):
    """A TTF or OTF file that text in art may use, and the game's own name for it."""

    name: str
    data: bytes


class Surroundings(NamedTuple):
    warn: Callable[[Problem], None] = lambda problem: None
    # The game's fonts, then the stock ones.
    fonts: Callable[[], Sequence[FontFile]] = tuple
    # Makes a bitmap of a picture file's bytes and name, if the reader has a better way than to hold them.
    read_picture: Callable[[bytes, str], Bitmap] | None = None
    # The stock fonts for the signs in those words, such as dice and swords.
    sign_fonts: Callable[[str], Sequence[FontFile]] = lambda words: ()
    # Hears of an error that still leaves the art for a draft to print.
    report: Callable[[Problem], None] = lambda problem: None
