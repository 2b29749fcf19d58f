"""How pieces of one size repeat on a page: in plain rows and columns, or as hexes."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pnp.core.records import Record, replace
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Point, Size, hexagon
from pnp.impose.sheets import Piece, Placed

# In mm. A piece that is too large by less than this still fits.
ROUNDING = 1e-6


class Capacity(NamedTuple):
    """How many pieces fit somewhere."""

    columns: int
    rows: int

    @property
    def total(self) -> int:
        return self.columns * self.rows


class Lattice(Record):
    """Pieces in rows and columns. `size` is a piece's as it lies on the page, after its rotation."""

    size: Size
    gap: float
    rotation: int

    def capacity(self, room: Box) -> Capacity:
        return Capacity(self._count(self.size.width, room.width), self._count(self.size.height, room.height))

    def _count(self, length: float, room: float) -> int:
        return max(0, int((room + self.gap + ROUNDING) // (length + self.gap)))

    def cell(self, column: int, row: int) -> Box:
        width, height = self.size
        return Box(column * (width + self.gap), row * (height + self.gap), width, height)

    def extent(self, capacity: Capacity) -> Size:
        """Returns the size of a full block."""
        last = self.cell(capacity.columns - 1, capacity.rows - 1)
        return Size(last.right, last.bottom)

    def place(self, pieces: Sequence[Piece], columns: int, origin: Point, bleed: float) -> list[Placed]:
        """Places the faces row by row, from the block's top left corner."""
        slots = _slots(self, len(pieces), columns, origin, bleed)
        return [
            Placed(piece.face, slot.trim, slot.inked, self.rotation) for piece, slot in zip(pieces, slots, strict=True)
        ]


class _Slot(Record):
    """The place for one piece."""

    trim: Box
    # The trim, with the bleed that there is room for.
    inked: Box


@lru_cache(maxsize=8, typed=True)
def _slots(lattice: Lattice, count: int, columns: int, origin: Point, bleed: float) -> list[_Slot]:
    """Returns the places in a block. They are cached, since a deck's full sheets all have the same."""
    # Two neighbours share the gap between them.
    inner_bleed = min(bleed, lattice.gap / 2)
    slots = []
    for index in range(count):
        row, column = divmod(index, columns)
        trim = lattice.cell(column, row).moved(*origin)
        left = inner_bleed if column > 0 else bleed
        top = inner_bleed if row > 0 else bleed
        right = inner_bleed if column + 1 < columns and index + 1 < count else bleed
        bottom = inner_bleed if index + columns < count else bleed
        inked = Box(trim.x - left, trim.y - top, trim.width + left + right, trim.height + top + bottom)
        slots.append(_Slot(trim, inked))
    return slots


class HexLattice(Lattice):
    """Hexes that meet corner to corner, with triangles of waste: every edge is then on a straight cut.

    Every other row of wide hexes is shifted by half a hex, as is every other column of tall ones.
    """

    def capacity(self, room: Box) -> Capacity:
        columns, rows = super().capacity(room)
        width, height = self.size
        if width > height:
            if rows > 1 and room.width >= 1.5 * width:
                return Capacity(int((room.width + ROUNDING) / width - 0.5), rows)
            return Capacity(columns, min(rows, 1))
        if columns > 1 and room.height >= 1.5 * height:
            return Capacity(columns, int((room.height + ROUNDING) / height - 0.5))
        return Capacity(min(columns, 1), rows)

    def cell(self, column: int, row: int) -> Box:
        box = super().cell(column, row)
        if box.width > box.height:
            return box.moved(row % 2 * box.width / 2, 0)
        return box.moved(0, column % 2 * box.height / 2)

    def extent(self, capacity: Capacity) -> Size:
        last_column = capacity.columns - 1
        last_row = capacity.rows - 1
        # The second row or column is a shifted one, and so reaches farthest.
        rightmost = self.cell(last_column, min(last_row, 1))
        lowest = self.cell(min(last_column, 1), last_row)
        return Size(max(rightmost.right, lowest.right), max(rightmost.bottom, lowest.bottom))

    def place(self, pieces: Sequence[Piece], columns: int, origin: Point, bleed: float) -> list[Placed]:
        # Each hex bleeds into its own third of the triangles round it, which makes a larger hex that is turned.
        box = pieces[0].face.drawing.box
        spread = box.size.longer * 2 / math.sqrt(3)
        size = Size(box.width, spread) if box.width > box.height else Size(spread, box.height)
        territory = hexagon(Box.around(box.center, size))
        return [
            replace(placed, inked=placed.box.grown(bleed), territory=territory)
            for placed in super().place(pieces, columns, origin, bleed)
        ]


def is_hex(drawing: Drawing) -> bool:
    """Whether the piece is a regular hexagon."""
    if drawing.outline != hexagon(drawing.box):
        return False
    return math.isclose(drawing.size.shorter / drawing.size.longer, math.sqrt(3) / 2, rel_tol=1e-5)
