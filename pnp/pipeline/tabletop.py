"""The table as every online target finds it: what lies where, and which way up. Lengths are in mm."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypeVar

from pnp.core.records import Record, replace
from pnp.core.units import LARGEST_CARD
from pnp.graphics.digests import digest_of
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Point, Size, apply, chain, rotation, scaling, transformed_box, translation
from pnp.impose.sheets import Batch, Piece
from pnp.layout.set_up import SetUpPlan, Spot, read_plan
from pnp.model.game import Component, Edition
from pnp.pipeline.job import Job
from pnp.pipeline.picture_grids import back_count, designs
from pnp.pipeline.selection import each_die

# A "deck" is a pile to shuffle and draw from, and a "dealt" piece is one card of a deck that is spread over the table.
# A "stack" is pieces that are simply picked up. A "board" is fixed, and a "pad" is written on.
Form = Literal["deck", "dealt", "stack", "board", "die", "pad"]
Thing = TypeVar("Thing")
# More designs than this go into one deck, or they would crowd the table.
_MOST_TOKENS = 40
_MOST_SHEETS = 8
_USUAL_SEATS = 4
_MOST_SEATS = 48
_PLAIN_DIE = Size(25, 25)
# From one die to the next, in widths of a die.
_DIE_PITCH = 1.2


class Heap(Record):
    """Pieces of one component that lie on each other, the first on top. A die's pieces are its faces, if it has any."""

    form: Form
    component: Component
    pieces: Sequence[Piece]
    # As it would lie if it were not turned.
    box: Box
    is_face_up: bool = True
    # In degrees, clockwise about its centre.
    turn: float = 0
    # From 1, if this is one of a deck's groups. It is then a deck of its own, and never mixes with the others.
    group: int = 0

    @property
    def extent(self) -> Box:
        """The upright box round it as it lies."""
        return transformed_box(self.box, rotation(self.turn, self.box.center))

    @property
    def is_held(self) -> bool:
        """Whether players may take its pieces into their hands: cards, tokens that are drawn, and slips."""
        size = self.component.size
        if size is None or size.longer > LARGEST_CARD or self.form in ("board", "die"):
            return False
        return self.form != "stack" or self.component.kind == "card"

    @property
    def plain_sides(self) -> int:
        """The highest number on a die that has no pictures."""
        return sum(item.count for item in self.component.items)

    def places(self) -> list[Box]:
        """Returns an upright box on each place of a board that lies face up."""
        board = self.component.board
        if self.form != "board" or board is None or not self.is_face_up:
            return []
        scale = self.box.width / self.pieces[0].face.drawing.width
        onto_table = chain(scaling(scale, scale), translation(*self.box.origin), rotation(self.turn, self.box.center))
        size = board.place_size.scaled(scale)
        if round(self.turn / 90) % 2:
            size = size.turned
        return [Box.around(Point(*apply(onto_table, box.center)), size) for box in board.boxes.values()]


class Tabletop(Record):
    """Everything in the box that can be shown."""

    # The area of the set-up, if the game has one, and what is drawn on it.
    size: Size | None
    picture: Drawing | None
    # Later heaps lie on earlier ones.
    placed: list[Heap]
    # What the set-up leaves over, with a list for each component. Their boxes are at the origin.
    beside: list[list[Heap]]

    @property
    def heaps(self) -> list[Heap]:
        return [*self.placed, *(heap for heaps in self.beside for heap in heaps)]

    @property
    def largest_held(self) -> Size:
        """The width of the widest piece that a hand must hold, and the height of the tallest."""
        boxes = [heap.box for heap in self.heaps if heap.is_held]
        return Size(max((box.width for box in boxes), default=0), max((box.height for box in boxes), default=0))


def seat_count(edition: Edition) -> int:
    seats = edition.facts["max_players"] or _USUAL_SEATS
    if edition.facts["host"]:
        seats += 1
    return min(seats, _MOST_SEATS)


def tabletop_of(job: Job) -> Tabletop:
    """Sets the table with the job's pieces. A spot whose piece is not among them stays empty."""
    plan = read_plan(job.piece_set) or SetUpPlan(Size(0, 0), [], None)
    by_spot: dict[int, list[Heap]] = {}
    beside = []
    for component, batch in job.in_room.items():
        spots = {number: spot for number, spot in enumerate(plan.spots) if spot.component is component}
        supply = _Dice(component, batch) if component.die else _TablePieces(component, batch, seat_count(job.edition))
        for number, spot in spots.items():
            if spot.item:
                by_spot[number] = supply.take_one(spot)
        shared = {number: spot for number, spot in spots.items() if not spot.item}
        if shared:
            by_spot.update(zip(shared, supply.share_among(list(shared.values())), strict=True))
        else:
            beside.append(supply.left_over())
    for part in job.loose_parts:
        if part.component.die and not part.component.face:
            beside.append([Heap("die", part.component, (), _PLAIN_DIE.box)] * part.component.copies)
    placed = _piled([heap for number in sorted(by_spot) for heap in by_spot[number]])
    return Tabletop(plan.size if placed or plan.picture else None, plan.picture, placed, list(filter(None, beside)))


def _piled(heaps: Sequence[Heap]) -> list[Heap]:
    """Makes one stack of like pieces that the set-up lays exactly on each other, one after another."""
    piled: list[Heap] = []
    for heap in heaps:
        if heap.form == "stack" and piled and replace(piled[-1], pieces=()) == replace(heap, pieces=()):
            piled[-1] = replace(heap, pieces=[*heap.pieces, *piled[-1].pieces])
        else:
            piled.append(heap)
    return piled


def _shares(things: Sequence[Thing], count: int) -> list[Sequence[Thing]]:
    """Cuts a sequence into runs that are as equal as they can be, the longer first."""
    each, extra = divmod(len(things), count)
    starts = [number * each + min(number, extra) for number in range(count + 1)]
    return [things[starts[number] : starts[number + 1]] for number in range(count)]


def _shuffled(pieces: Sequence[Piece]) -> list[Piece]:
    """Orders the pieces by a hash of their looks, so that the order says nothing of ids, fields or rows."""
    seen: Counter[str] = Counter()
    by_hash = {}
    for piece in pieces:
        looks = piece.face.drawing.look + piece.back_look
        seen[looks] += 1
        by_hash[digest_of(f"{looks} {seen[looks]}")] = piece
    return [by_hash[key] for key in sorted(by_hash)]


class _Dice:
    """A component's dice that are still in the box."""

    def __init__(self, component: Component, batch: Batch) -> None:
        self.component = component
        self.size = batch.first_face.size
        self.left = [die.pieces for die in each_die(component, batch)]

    def take_one(self, spot: Spot) -> list[Heap]:
        """Takes a die, with the named face on top."""
        if not self.left:
            return []
        faces = sorted(self.left.pop(0), key=lambda piece: piece.face.item != spot.item)
        return self._in_a_row([faces], spot)

    def share_among(self, spots: Sequence[Spot]) -> list[list[Heap]]:
        return [self._in_a_row(dice, spot) for dice, spot in zip(_shares(self.left, len(spots)), spots, strict=True)]

    def left_over(self) -> list[Heap]:
        return [Heap("die", self.component, faces, self.size.box) for faces in self.left]

    def _in_a_row(self, dice: Sequence[Sequence[Piece]], spot: Spot) -> list[Heap]:
        """Lays the first die on the spot and the others to its right, since each must be seen."""
        first = Box.around(spot.center, self.size)
        pitch = self.size.width * _DIE_PITCH
        return [
            Heap("die", self.component, faces, first.moved(number * pitch, 0), turn=spot.turn)
            for number, faces in enumerate(dice)
        ]


class _TablePieces:
    """A component's pieces that are still in the box."""

    def __init__(self, component: Component, batch: Batch, seats: int) -> None:
        self.component = component
        self.batch = batch
        self.seats = seats
        self.size = batch.first_face.size
        self.left = list(batch.pieces)
        # A page with no back is written on, unless it is the one board that all play on.
        is_shared_board = component.board is not None and len(batch.pieces) == 1
        self.is_pad = component.is_pad or (component.kind == "page" and not batch.has_backs and not is_shared_board)
        is_large = component.kind == "board" or component.board is not None
        self.is_board = is_large and not self.is_pad and len(batch.pieces) <= _MOST_SHEETS

    def take_one(self, spot: Spot) -> list[Heap]:
        for index, piece in enumerate(self.left):
            if piece.face.item == spot.item:
                del self.left[index]
                return [self._on_spot(self._plain_form([piece]), [piece], spot)]
        return []

    def share_among(self, spots: Sequence[Spot]) -> list[list[Heap]]:
        """Divides all that is left among the spots, and returns the heaps of each."""
        is_face_down = not all(spot.is_face_up for spot in spots)
        is_deck = self.component.kind == "card" or is_secret(self.component, self.batch)
        if is_face_down and len(designs(self.batch)) > 1 and not self.is_pad:
            is_deck = True
        groups = self._groups()
        if is_deck and len(groups) == len(spots) > 1:
            return self._pile_for_each(groups, spots)
        shares = _shares(self._as_deck() if is_deck else self.left, len(spots))
        heaps = []
        for pieces, spot in zip(shares, spots, strict=True):
            form = self._plain_form(pieces)
            if is_deck:
                form = "dealt" if len(pieces) == 1 and len(spots) > 1 else "deck"
            heaps.append([self._on_spot(form, pieces, spot)] if pieces else [])
        return heaps

    def left_over(self) -> list[Heap]:
        """Returns what is left, as it lies beside the set-up."""
        if not self.left:
            return []
        if self.is_board:
            return [self._beside("board", [piece]) for piece in self.left]
        distinct = designs(Batch(self.left))
        if self.is_pad:
            # Players write at the same time, so each needs a sheet in sight.
            count = min(len(self.left), max(self.seats, len(distinct)), _MOST_SHEETS)
            return [self._beside("pad", sheets) for sheets in _shares(self.left, count)]
        most_stacks = _MOST_TOKENS if self.component.kind in ("token", "standee", "loose") else _MOST_SHEETS
        if self.component.kind != "card" and not is_secret(self.component, self.batch) and len(distinct) <= most_stacks:
            return [self._beside("stack", design.pieces) for design in distinct]
        if self.batch.has_backs:
            return [replace(self._beside("deck", self._as_deck()), is_face_up=False)]
        return [self._beside("deck", self.left)]

    def _groups(self) -> list[list[Piece]]:
        """Returns what is left of each group that `order` keeps. A group that the job leaves out is empty."""
        field = self.component.group_field
        if not field:
            return []
        group_of = {item.id: str(item.fields.get(field)) for item in self.component.items if item.count}
        groups: dict[str, list[Piece]] = {name: [] for name in group_of.values()}
        for piece in self.left:
            groups[group_of[piece.face.item]].append(piece)
        return list(groups.values())

    def _pile_for_each(self, groups: Sequence[Sequence[Piece]], spots: Sequence[Spot]) -> list[list[Heap]]:
        heaps = []
        for number, (pieces, spot) in enumerate(zip(groups, spots, strict=True), 1):
            pile = replace(self._on_spot("deck", _shuffled(pieces), spot), group=number)
            heaps.append([pile] if pieces else [])
        return heaps

    def _as_deck(self) -> list[Piece]:
        """Returns what is left, shuffled. A deck in groups is shuffled within each already, and they must not mix."""
        return self.left if self.component.group_field else _shuffled(self.left)

    def _plain_form(self, pieces: Sequence[Piece]) -> Form:
        """Returns the form of pieces that are not shuffled."""
        if self.is_pad:
            return "pad"
        return "board" if self.is_board and len(pieces) == 1 else "stack"

    def _on_spot(self, form: Form, pieces: Sequence[Piece], spot: Spot) -> Heap:
        return Heap(form, self.component, pieces, Box.around(spot.center, self.size), spot.is_face_up, spot.turn)

    def _beside(self, form: Form, pieces: Sequence[Piece]) -> Heap:
        return Heap(form, self.component, pieces, self.size.box)


def is_secret(component: Component, batch: Batch) -> bool:
    """Says whether these are tokens whose backs hide their faces, which must be shuffled as cards are."""
    return component.kind in ("token", "loose") and batch.has_backs and back_count(batch) < len(designs(batch))
