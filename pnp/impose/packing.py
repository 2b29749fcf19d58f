"""Pieces into blocks, and blocks onto as few sheets as straight cuts allow."""

import math
from collections.abc import Sequence

from pnp.core.records import Entity, Record, field
from pnp.core.units import SMALLEST_CARD
from pnp.graphics.geometry import Box, Point, Size, enclosing
from pnp.impose.lattices import ROUNDING, Capacity, HexLattice, Lattice, is_hex
from pnp.impose.sheets import GUTTER, LABEL_HEIGHT, Piece, Placed

_TICK_ROOM = 4.5
_LABEL_ROOM = LABEL_HEIGHT + 0.5
_WIDE_MARGIN = 12


class PieceBlock(Record):
    """Pieces that lie together on one lattice, and the place of each one's face."""

    pieces: Sequence[Piece]
    placed: list[Placed]

    @property
    def box(self) -> Box:
        return enclosing([corner for placed in self.placed for corner in placed.box.corners])


class PackedSheet(Entity):
    blocks: list[PieceBlock] = field(default_factory=list)
    # The rectangles that are still free.
    holes: list[Box] = field(default_factory=list)


class _Filling(Record):
    """A way to fill a rectangle of the sheet."""

    lattice: Lattice
    room: Box

    @property
    def capacity(self) -> Capacity:
        return self.lattice.capacity(self.room)


def fits(size: Size, area: Box) -> bool:
    """Whether a piece fits the area, upright or sideways."""
    room = Size(area.width + ROUNDING, area.height + ROUNDING)
    return size.fits_in(room) or size.turned.fits_in(room)


def rooms(area: Box, bleed: float, needs_bleed: bool) -> list[Box]:
    """Returns the areas that pieces may fill, starting with the one that has the widest margins."""

    def inset(at_sides: float, at_ends: float) -> Box:
        return Box(area.x + at_sides, area.y + at_ends, area.width - 2 * at_sides, area.height - 2 * at_ends)

    with_label = bleed + _LABEL_ROOM
    choices = [inset(bleed + _TICK_ROOM, with_label + _TICK_ROOM), inset(bleed, with_label), inset(with_label, bleed)]
    if not needs_bleed:
        choices += [inset(0, with_label), inset(with_label, 0)]
    return choices


class Packer:
    """Fills sheets with one series of pieces after another."""

    def __init__(self, area: Box, bleed: float, needs_bleed: bool, fills_all: bool, keeps_margins: bool = True) -> None:
        """With `needs_bleed`, bleed is not given up to fit more on a sheet. `fills_all` leaves no room unused."""
        self.sheets: list[PackedSheet] = []
        self._area = area
        self._bleed = bleed
        self._fills_all = fills_all
        # The rooms to try on a new sheet: each list only if nothing fits those before it.
        self._room_tiers = [[area]]
        if keeps_margins:
            self._room_tiers = [rooms(area, bleed, needs_bleed), [area.grown(-bleed)], [area]]

    def add(self, pieces: Sequence[Piece], gap: float, is_last: bool) -> None:
        """Places pieces of one size, in the holes of earlier sheets and then on new ones."""
        face = pieces[0].face.drawing
        lattice_type = HexLattice if gap == 0 and is_hex(face) else Lattice
        lattices = [lattice_type(face.size, gap, 0), lattice_type(face.size.turned, gap, 90)]
        filling = self._best_on_new_sheets(lattices, len(pieces))
        capacity = filling.capacity
        pieces = self._fill_holes(pieces, lattices, capacity.total)
        origin = Box.around(filling.room.center, filling.lattice.extent(capacity)).origin
        if len(pieces) <= capacity.total and not is_last:
            # Room on one side is of more use to the blocks to come than a wide margin all round.
            origin = Point(min(origin.x, self._area.x + _WIDE_MARGIN), min(origin.y, self._area.y + _WIDE_MARGIN))
        hole = Box.between(origin.x, origin.y, filling.room.right, filling.room.bottom)
        for start in range(0, len(pieces), capacity.total):
            sheet = PackedSheet(holes=[hole])
            self.sheets.append(sheet)
            self._put(sheet, hole, filling.lattice, pieces[start : start + capacity.total], capacity.columns)

    def _best_on_new_sheets(self, lattices: list[Lattice], count: int) -> _Filling:
        """Chooses the layout on new sheets that takes the fewest, preferring upright pieces and wide margins."""
        for tier in self._room_tiers:
            fillings = [_Filling(lattice, room) for lattice in lattices for room in tier]
            usable = [filling for filling in fillings if filling.capacity.total]
            if usable:
                break

        def cost(filling: _Filling) -> tuple[int, int, int]:
            per_sheet = filling.capacity.total
            # A deck fills its sheets alike, however many cards it has; tokens would rather keep their bleed.
            is_deck = count > per_sheet and filling.lattice.size.shorter >= SMALLEST_CARD
            fullness = per_sheet if is_deck else count
            return math.ceil(count / per_sheet), filling.lattice.rotation, -fullness

        return min(usable, key=cost)

    def _fill_holes(self, pieces: Sequence[Piece], lattices: list[Lattice], per_sheet: int) -> Sequence[Piece]:
        """Uses the room left on one earlier sheet if that saves a sheet. Returns the pieces still to place."""
        on_last_sheet = len(pieces) % per_sheet or per_sheet
        worth_placing = 1 if self._fills_all else on_last_sheet
        for sheet in reversed(self.sheets):
            holes = sorted(sheet.holes, key=lambda hole: (hole.y, hole.x))
            fillings = [_best_in_hole(hole, lattices, len(pieces)) for hole in holes]
            if sum(filling.capacity.total for filling in fillings) < worth_placing:
                continue
            pieces = self._fill(sheet, fillings, pieces)
            if not pieces or not self._fills_all:
                break
        return pieces

    def _fill(self, sheet: PackedSheet, fillings: list[_Filling], pieces: Sequence[Piece]) -> Sequence[Piece]:
        """Puts the pieces in one hole if any takes them all, and else in each hole in turn. Returns those left."""
        large_enough = [filling for filling in fillings if filling.capacity.total >= len(pieces)]
        if large_enough:
            fillings = large_enough[:1]
        for filling in fillings:
            capacity = filling.capacity
            if capacity.total and pieces:
                self._put(sheet, filling.room, filling.lattice, pieces[: capacity.total], capacity.columns)
                pieces = pieces[capacity.total :]
        return pieces

    def _put(self, sheet: PackedSheet, hole: Box, lattice: Lattice, pieces: Sequence[Piece], columns: int) -> None:
        """Adds a block in the hole's top left corner, which leaves one hole beside it and one below."""
        block = PieceBlock(pieces, lattice.place(pieces, columns, hole.origin, self._bleed))
        sheet.blocks.append(block)
        used = block.box
        gutter = max(GUTTER, 2 * self._bleed)
        beside = Box(used.right + gutter, hole.y, hole.right - used.right - gutter, used.height)
        below = Box(hole.x, used.bottom + gutter, hole.width, hole.bottom - used.bottom - gutter)
        sheet.holes = [box for box in (*sheet.holes, beside, below) if box is not hole and not box.is_empty]


def _best_in_hole(hole: Box, lattices: list[Lattice], count: int) -> _Filling:
    """Chooses the lattice that gets the most of `count` pieces into the hole."""
    fillings = [_Filling(lattice, hole) for lattice in lattices]
    return max(fillings, key=lambda filling: min(filling.capacity.total, count))
