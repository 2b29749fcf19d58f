"""The room that each part of a game takes in its box."""

from collections.abc import Sequence
from itertools import pairwise

from pnp.core.records import Record
from pnp.graphics.geometry import Box, Outline, Size, enclosing, flattened
from pnp.impose.packing import fits
from pnp.impose.sheets import Divisions
from pnp.impose.tiling import cuts
from pnp.layout.open_box import GREYBOARD, BoxSize
from pnp.model.game import Component, Edition
from pnp.press.finishing import board_folds

# Thicknesses in mm: a sheet of paper, a book, a piece of stiff card, and a large part that isn't printed.
_PAPER = 0.1
_BOOK = 0.5
_CARD = 0.5
_LARGE_LOOSE_PART = 5.0
# How often paper may be folded in half: to make the least box, and to go into one of a stated size.
_USUAL_PAPER_FOLDS = 2
_MOST_PAPER_FOLDS = 4
# In mm: a crease that comes this near to both edges runs right across.
_CREASE_SLACK = 1.0


class Posture(Record):
    """One way in which a thing can lie: the floor that it covers, and its thickness."""

    footprint: Size
    thickness: float


class Thing(Record):
    """The pieces of one component, or a book."""

    name: str
    number: int
    # From the flattest to the most folded.
    postures: list[Posture]
    # Flat things lie on top of all the rest, one on another.
    is_flat: bool

    def posture_on(self, floor: Size) -> Posture | None:
        """Returns its least folded posture that lies on the floor, if any does."""
        return next((posture for posture in self.postures if fits(posture.footprint, floor.box)), None)


def things_in_box(edition: Edition, page: Size, book_page: Size, card_thickness: float) -> list[Thing]:
    """Lists all that has a size and goes in the box."""
    things = []
    for component in edition.components.values():
        has_size = component.is_printed or component.size is not None
        if component.is_in_box and component.count and has_size:
            postures = _postures(edition, component, component.size or page, card_thickness)
            is_flat = component.kind in ("page", "pad", "grid", "board", "mat")
            things.append(Thing(component.name, component.count, postures, is_flat))
    for book in (edition.rules, *edition.booklets):
        if book:
            things.append(Thing(book.name, 1, _paper_postures(edition, book_page, _BOOK), is_flat=True))
    return things


def _postures(edition: Edition, component: Component, size: Size, card_thickness: float) -> list[Posture]:
    if component.die:
        return [Posture(size, size.shorter)]
    if component.kind == "loose":
        # A small part is taken for a cube or a rod, and a large one for something like a bag.
        return [Posture(size, size.shorter if component.is_small else _LARGE_LOOSE_PART)]
    is_board = component.kind in ("grid", "board")
    if component.folds:
        return [_folded(size, straight_folds(component.folds, size), GREYBOARD if is_board else _CARD)]
    if is_board:
        return [_folded(size, board_folds_in(edition, component, size), GREYBOARD)]
    if component.kind in ("page", "pad"):
        return _paper_postures(edition, size, _PAPER)
    thicknesses = {"card": card_thickness, "mat": _CARD}
    return [Posture(size, thicknesses.get(component.kind, GREYBOARD))]


def _paper_postures(edition: Edition, size: Size, thickness: float) -> list[Posture]:
    most_folds = _MOST_PAPER_FOLDS if edition.box and edition.box.size else _USUAL_PAPER_FOLDS
    postures = [Posture(size, thickness)]
    for _ in range(most_folds):
        last = postures[-1]
        half = Size(last.footprint.longer / 2, last.footprint.shorter)
        postures.append(Posture(half, 2 * last.thickness))
    return postures


def _folded(size: Size, folds: Divisions, thickness: float) -> Posture:
    largest_panel = Size(_widest_gap(folds.xs, size.width), _widest_gap(folds.ys, size.height))
    layers = (len(folds.xs) + 1) * (len(folds.ys) + 1)
    return Posture(largest_panel, layers * thickness)


def _widest_gap(positions: Sequence[float], length: float) -> float:
    return max(end - start for start, end in pairwise([0, *positions, length]))


def straight_folds(creases: Outline, size: Size) -> Divisions:
    """Returns the creases that run right across a piece, upright or level. Only those let it fold smaller."""
    xs = set()
    ys = set()
    inside = size.box.grown(-_CREASE_SLACK)
    for line in flattened(creases):
        for ends in pairwise(line):
            extent = enclosing(ends)
            if _is_upright_across(extent, inside):
                xs.add(extent.x)
            elif _is_upright_across(_transposed(extent), _transposed(inside)):
                ys.add(extent.y)
    return Divisions(sorted(xs), sorted(ys))


def _is_upright_across(line: Box, area: Box) -> bool:
    spans_height = line.y <= area.y and line.bottom >= area.bottom
    return line.width < _CREASE_SLACK and area.x < line.x < area.right and spans_height


def _transposed(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def board_folds_in(edition: Edition, board: Component, size: Size) -> Divisions:
    """Returns where a board is folded. To lie in a box of a stated size, it may be folded once each way."""
    if board.folds:
        # It has creases of its own, and gets no more.
        return Divisions()
    seams = Divisions(*board.board.seams()) if board.board else Divisions()
    usual = board_folds(size, seams)
    if not (edition.box and edition.box.size):
        return usual
    floor = BoxSize(*edition.box.size).floor
    if fits(_folded(size, usual, 0).footprint, floor.box):
        return usual
    choices = []
    for room in (floor, floor.turned):
        _, *xs, _ = cuts(size.width, room.width, 0, seams.xs)
        _, *ys, _ = cuts(size.height, room.height, 0, seams.ys)
        if len(xs) <= max(1, len(usual.xs)) and len(ys) <= max(1, len(usual.ys)):
            choices.append(Divisions(xs, ys))
    most_folded = Divisions(usual.xs or [size.width / 2], usual.ys or [size.height / 2])
    return min(choices, key=lambda folds: len(folds.xs) + len(folds.ys), default=most_folded)
