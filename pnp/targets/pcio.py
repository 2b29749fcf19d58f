"""Target `pcio`: a room for PlayingCards.io and VirtualTabletop."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pnp.core.findings import UsageError
from pnp.core.units import MM_PER_INCH
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Size
from pnp.impose.sheets import Batch
from pnp.impose.tabletop import laid_out
from pnp.model.game import Component
from pnp.output import pcio
from pnp.output.raster import piece_pictures, png_file
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.picture_grids import back_count, blank_side, designs, finest_dpi
from pnp.pipeline.selection import each_die
from pnp.pipeline.stage import Stage

# Pixels to the mm. At the largest, a poker card is as tall as the site's own.
_LARGEST_SCALE = 1.8
_SMALLEST_SCALE = 0.05
# In the table's pixels.
_SUPPLY_GAP = 12
_PIECE_GAP = 6
_HAND_RIM = 10
_LEAST_HAND_HEIGHT = 60
_LEAST_LABEL_WIDTH = 110
# More designs than this go into one holder, or they would crowd the table.
_MOST_TOKENS = 40
_MOST_SHEETS = 8
# A card under the pointer is shown three times as large.
_ZOOM = 3
# Older versions of VirtualTabletop drop a picture of this many bytes.
_TOO_MANY_BYTES = 2 << 20


class _SupplyLayout(NamedTuple):
    """The size of a supply's area, and where each design lies within it."""

    size: Size
    places: list[Box]


class _Supply(NamedTuple):
    """Pieces that lie together: as a fixed board, as one deck in a holder, or as a stack for each design."""

    form: Literal["board", "deck", "stacks"]
    component: Component
    batch: Batch
    designs: list[Batch]

    def piece_size(self, scale: float) -> Size:
        face = self.batch.first_face
        return Size(max(1, round(face.width * scale)), max(1, round(face.height * scale)))

    def layout(self, scale: float) -> _SupplyLayout:
        width, height = self.piece_size(scale)
        if self.form == "deck":
            # The label is a fifth wider than the holder.
            label_width = max(_LEAST_LABEL_WIDTH, math.ceil((width + 2 * pcio.HOLDER_RIM) * 1.2))
            place = Box((label_width - width) // 2, pcio.LABEL_HEIGHT + pcio.HOLDER_RIM, width, height)
            size = Size(label_width, place.bottom + pcio.HOLDER_RIM + pcio.BUTTON_HEIGHT)
            return _SupplyLayout(size, [place] * len(self.designs))
        columns = math.ceil(math.sqrt(len(self.designs)))
        places = []
        for index in range(len(self.designs)):
            row, column = divmod(index, columns)
            places.append(Box(column * (width + _PIECE_GAP), row * (height + _PIECE_GAP), width, height))
        return _SupplyLayout(Size(places[columns - 1].right, places[-1].bottom), places)

    def back_of(self, design: Batch) -> Drawing:
        """With no back, a card turns over to bare paper, while a loose piece stays recognisable."""
        back = design.pieces[0].back
        if back:
            return back.drawing
        return blank_side(self.batch) if self.form == "deck" else design.first_face


class _TablePlan(NamedTuple):
    scale: float
    # One for each supply.
    areas: list[Box]
    hand: Box


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes the room as one file."""
    supplies = []
    for component, batch in job.on_table.items():
        supplies += _supplies(component, batch)
    if not supplies:
        return []
    plan = _plan_table(supplies)
    dpi = min(job.options.dpi, plan.scale * _ZOOM * MM_PER_INCH)
    widgets = [pcio.hand(plan.hand)]
    pictures: dict[str, bytes] = {}
    for number, (supply, area) in enumerate(zip(supplies, plan.areas, strict=True), 1):
        card_types = _add_card_types(supply, pictures, dpi)
        places = [place.moved(*area.origin) for place in supply.layout(plan.scale).places]
        widgets += _widgets(supply, number, card_types, places)
        job.progress("pcio", number, len(supplies))
    path = stage.write(job.edition_stem, ".pcio", pcio.room_file(widgets, pictures), "object")
    for batch in job.on_table.values():
        for side in batch.sides:
            stage.list_piece(side, path, 1, side.drawing.box)
    return []


def _supplies(component: Component, batch: Batch) -> list[_Supply]:
    if component.die:
        # Shuffling a pile of its faces rolls a die.
        return [_Supply("deck", component, faces, designs(faces)) for faces in each_die(component, batch)]
    if component.kind in ("board", "grid") and not batch.has_backs and len(batch.pieces) <= _MOST_SHEETS:
        return [_Supply("board", component, batch, [Batch([piece])]) for piece in batch.pieces]
    distinct = designs(batch)
    # Tokens whose backs hide their faces must be shuffled, as cards are.
    is_secret = component.kind in ("token", "loose") and batch.has_backs and back_count(batch) < len(distinct)
    most_stacks = _MOST_TOKENS if component.kind in ("token", "standee", "loose") else _MOST_SHEETS
    is_deck = component.kind == "card" or is_secret or len(distinct) > most_stacks
    return [_Supply("deck" if is_deck else "stacks", component, batch, distinct)]


def _plan_table(supplies: Sequence[_Supply]) -> _TablePlan:
    """Finds the largest scale at which all fits. One scale for all keeps tokens true to a board."""
    table = pcio.TABLE.grown(-_SUPPLY_GAP)
    held_in_hand = [
        supply for supply in supplies if supply.form == "deck" and supply.component.kind in ("card", "token")
    ]
    scale = _LARGEST_SCALE
    while scale >= _SMALLEST_SCALE:
        held_heights = [supply.piece_size(scale).height for supply in held_in_hand]
        hand_height = max([_LEAST_HAND_HEIGHT, *held_heights]) + 2 * _HAND_RIM
        above_hand = table._replace(height=table.height - hand_height - _SUPPLY_GAP)
        areas = laid_out([supply.layout(scale).size for supply in supplies], above_hand, _SUPPLY_GAP)
        if areas:
            return _TablePlan(scale, areas, Box(table.x, table.bottom - hand_height, table.width, hand_height))
        scale *= 0.96
    raise UsageError("The game has too many components for one table of PlayingCards.io. Pick some with --only.")


def _add_card_types(supply: _Supply, pictures: dict[str, bytes], dpi: float) -> list[pcio.CardType]:
    """Returns a card type for each design, and adds the pictures that the room still lacks."""
    card_types = []
    missing: dict[str, Drawing] = {}
    for design in supply.designs:
        face = design.first_face
        back = supply.back_of(design)
        card_types.append(pcio.CardType(supply.component.name, _name(face), _name(back), len(design.pieces)))
        missing |= {_name(side): side for side in (face, back) if _name(side) not in pictures}
    pictures.update(zip(missing, _picture_files(list(missing.values()), dpi), strict=True))
    return card_types


def _name(picture: Drawing) -> str:
    return f"{picture.look}.png"


def _picture_files(drawings: Sequence[Drawing], most_dpi: float) -> Iterator[bytes]:
    """Yields each as a PNG file, reduced until it is small enough."""
    dpi = min([most_dpi, *map(finest_dpi, drawings)])
    for picture in piece_pictures(drawings, dpi):
        data = png_file(picture, dpi)
        scale = 1.0
        while len(data) >= _TOO_MANY_BYTES:
            scale *= 0.8
            size = math.ceil(picture.width * scale), math.ceil(picture.height * scale)
            data = png_file(picture.resize(size), dpi * scale)
        yield data


def _widgets(supply: _Supply, number: int, card_types: list[pcio.CardType], places: list[Box]) -> list[pcio.Widget]:
    if supply.form == "board":
        return [pcio.board(f"board-{number}", card_types[0].face, places[0])]
    if supply.form == "stacks":
        return pcio.collection(f"pieces-{number}", card_types, places, None, is_cards=False, is_face_up=True)
    holder = pcio.holder(f"holder-{number}", supply.component.name, places[0].grown(pcio.HOLDER_RIM))
    is_cards = supply.component.kind == "card"
    is_face_up = not supply.batch.has_backs
    return [holder, *pcio.collection(f"deck-{number}", card_types, places, holder["id"], is_cards, is_face_up)]
