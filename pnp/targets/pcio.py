"""Target `pcio`: a room for PlayingCards.io and VirtualTabletop."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pnp.core.findings import UsageError
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box
from pnp.impose.sheets import Batch, Piece
from pnp.impose.tabletop import laid_out
from pnp.model.game import Component
from pnp.output import pcio
from pnp.output.raster import piece_pictures, png_file
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.picture_grids import MOST_PIXELS, back_count, blank_side, designs
from pnp.pipeline.stage import Stage, safe_name

# Pixels to the mm. At the largest, a poker card is as tall as the site's own.
_LARGEST_SCALE, _SMALLEST_SCALE = 1.8, 0.05
_GAP, _PIECE_GAP, _HAND_RIM, _LEAST_HAND, _LEAST_LABEL = 12, 6, 10, 60, 110
# More designs than this go into one holder, or they would crowd the table.
_MOST_TOKENS, _MOST_SHEETS = 40, 8
# A card under the pointer is shown three times as large.
_ZOOM = 3
# Older versions of VirtualTabletop drop a picture of this many bytes.
_TOO_MANY_BYTES = 2 << 20


class _Supply(NamedTuple):
    """Pieces that lie together: as a fixed board, as one deck in a holder, or as a stack for each design."""

    form: Literal["board", "deck", "stacks"]
    component: Component
    batch: Batch
    alike: list[list[Piece]]

    def piece_size(self, scale: float) -> tuple[int, int]:
        face = self.batch.pieces[0].face.drawing
        return max(1, round(face.width * scale)), max(1, round(face.height * scale))

    def places(self, scale: float) -> tuple[list[Box], tuple[float, float]]:
        """Where each design lies within the supply's own area, and the size of that area."""
        width, height = self.piece_size(scale)
        if self.form == "deck":
            # The label is a fifth wider than the holder.
            across = max(_LEAST_LABEL, math.ceil((width + 2 * pcio.HOLDER_RIM) * 1.2))
            place = Box((across - width) // 2, pcio.LABEL_HEIGHT + pcio.HOLDER_RIM, width, height)
            return [place] * len(self.alike), (across, place.bottom + pcio.HOLDER_RIM + pcio.BUTTON_HEIGHT)
        columns = math.ceil(math.sqrt(len(self.alike)))
        boxes = [
            Box(index % columns * (width + _PIECE_GAP), index // columns * (height + _PIECE_GAP), width, height)
            for index in range(len(self.alike))
        ]
        return boxes, (boxes[columns - 1].right, boxes[-1].bottom)


def write(job: Job, stage: Stage) -> list[Printout]:
    supplies = [one for pair in job.batches_for("pcio") if pair[1].pieces for one in _supplies(*pair)]
    if not supplies:
        return []
    scale, areas, hand = _arranged(supplies)
    widgets, pictures = [pcio.hand(hand)], dict[str, bytes]()
    for number, (supply, area) in enumerate(zip(supplies, areas, strict=True), 1):
        sides = [_sides(supply, same[0]) for same in supply.alike]
        new = {name: side for pair in sides for side in pair if (name := _picture_name(side)) not in pictures}
        pictures |= zip(new, _picture_files([*new.values()], min(job.options.dpi, scale * _ZOOM * 25.4)), strict=True)
        kinds = [
            pcio.Design(supply.component.name, _picture_name(face), _picture_name(back), len(same))
            for same, (face, back) in zip(supply.alike, sides, strict=True)
        ]
        places = [place.moved(area.x, area.y) for place in supply.places(scale)[0]]
        widgets += _widgets(supply, number, kinds, places)
        job.progress("pcio", number, len(supplies))
    name = f"{safe_name(job.game.name)}-{job.edition.language}"
    path = stage.write(name, ".pcio", pcio.room_file(widgets, pictures), "object")
    for side in (side for batch in job.batches for piece in batch.pieces for side in piece if side):
        stage.list_piece(side, path, 1, side.drawing.box)
    return []


def _supplies(component: Component, batch: Batch) -> list[_Supply]:
    if component.kind in ("board", "grid") and not batch.has_backs and len(batch.pieces) <= _MOST_SHEETS:
        return [_Supply("board", component, batch, [[piece]]) for piece in batch.pieces]
    alike = designs(batch)
    # Tokens whose backs hide their faces must be shuffled, as cards are.
    is_secret = component.kind == "token" and batch.has_backs and back_count(batch) < len(alike)
    most = _MOST_TOKENS if component.kind in ("token", "standee") else _MOST_SHEETS
    is_deck = component.kind == "card" or is_secret or len(alike) > most
    return [_Supply("deck" if is_deck else "stacks", component, batch, alike)]


def _arranged(supplies: Sequence[_Supply]) -> tuple[float, list[Box], Box]:
    """The largest scale at which all fits, each supply's area, and the hand. One scale keeps tokens true to a board."""
    scale, table = _LARGEST_SCALE, pcio.TABLE.grown(-_GAP)
    held = [one for one in supplies if one.form == "deck" and one.component.kind in ("card", "token")]
    while scale >= _SMALLEST_SCALE:
        depth = max([_LEAST_HAND, *(one.piece_size(scale)[1] for one in held)]) + 2 * _HAND_RIM
        free = table._replace(height=table.height - depth - _GAP)
        if areas := laid_out([one.places(scale)[1] for one in supplies], free, _GAP):
            return scale, areas, Box(table.x, table.bottom - depth, table.width, depth)
        scale *= 0.96
    raise UsageError("The game has too many components for one table of PlayingCards.io. Pick some with --only.")


def _sides(supply: _Supply, piece: Piece) -> tuple[Drawing, Drawing]:
    """With no back, a card turns over to bare paper, while a loose piece stays recognisable."""
    if piece.back:
        return piece.face.drawing, piece.back.drawing
    return piece.face.drawing, blank_side(supply.batch) if supply.form == "deck" else piece.face.drawing


def _picture_name(drawing: Drawing) -> str:
    return f"{drawing.look}.png"


def _picture_files(drawings: Sequence[Drawing], dpi: float) -> Iterator[bytes]:
    dpi = min([dpi, *((MOST_PIXELS - 0.5) * 25.4 / max(drawing.box[2:]) for drawing in drawings)])
    for picture in piece_pictures(drawings, dpi):
        data, share = png_file(picture, dpi), 1.0
        while len(data) >= _TOO_MANY_BYTES:
            share *= 0.8
            size = math.ceil(picture.width * share), math.ceil(picture.height * share)
            data = png_file(picture.resize(size), dpi * share)
        yield data


def _widgets(supply: _Supply, number: int, kinds: list[pcio.Design], places: list[Box]) -> list[pcio.Widget]:
    if supply.form == "board":
        return [pcio.board(f"board-{number}", kinds[0].face, places[0])]
    if supply.form == "stacks":
        return pcio.collection(f"pieces-{number}", kinds, places, None, is_cards=False, is_face_up=True)
    holder = pcio.holder(f"holder-{number}", supply.component.name, places[0].grown(pcio.HOLDER_RIM))
    is_cards, is_face_up = supply.component.kind == "card", not supply.batch.has_backs
    return [holder, *pcio.collection(f"deck-{number}", kinds, places, holder["id"], is_cards, is_face_up)]
