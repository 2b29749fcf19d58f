"""Target `pcio`: a room for PlayingCards.io."""

from collections.abc import Sequence

from pnp.core.units import MM_PER_INCH
from pnp.graphics.geometry import Box, Size, rotation, transformed_box
from pnp.impose.sheets import Batch
from pnp.output import pcio
from pnp.output.raster import png_file
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.room_pictures import PictureFormat, Reverses, both_sides, picture_files, write_room
from pnp.pipeline.screen_fitting import fitted_to_screen
from pnp.pipeline.stage import Stage
from pnp.pipeline.tabletop import Heap, tabletop_of

# Pixels to the mm. At the largest, a poker card is as tall as the site's own.
_LARGEST_SCALE = 1.8
# In the table's pixels.
_MARGIN = 12
_TITLE = Box(_MARGIN, 6, 1200, 30)
_HAND_RIM = 10
# Room for the count that a stack shows.
_COUNT_RIM = 8
_LEAST_HAND_HEIGHT = 60
_LEAST_LABEL_WIDTH = 110
# A label is a fifth wider than its holder.
_LABEL_SHARE = 1.2
# A card under the pointer is shown three times as large.
_ZOOM = 3
# Older versions of VirtualTabletop drop a picture of this many bytes.
_TOO_MANY_BYTES = 2 << 20


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes the room as one file."""
    tabletop = tabletop_of(job)
    if not tabletop.heaps:
        return []

    def hand_at(scale: float) -> Box:
        height = max(_LEAST_HAND_HEIGHT, tabletop.largest_held.height * scale) + 2 * _HAND_RIM
        inner = pcio.TABLE.grown(-_MARGIN)
        return Box(inner.x, inner.bottom - height, inner.width, height)

    def area_at(scale: float) -> Box:
        hand = hand_at(scale)
        return Box.between(hand.x, _TITLE.bottom + _MARGIN, hand.right, hand.y - _MARGIN)

    table = fitted_to_screen(tabletop, area_at, _LARGEST_SCALE, _room_for)
    dpi = min(job.options.dpi, table.scale * _ZOOM * MM_PER_INCH)
    room = _PcioRoom(job, table.heaps)
    pictures: dict[str, bytes] = {}
    if tabletop.picture:
        pictures |= picture_files([tabletop.picture], dpi, PictureFormat(png_file, _TOO_MANY_BYTES))
        room.boards.insert(0, pcio.board("table", tabletop.picture.look, table.picture_box))
    for done, batch in enumerate(job.in_room.values(), 1):
        pictures |= picture_files(both_sides(batch), dpi, PictureFormat(png_file, _TOO_MANY_BYTES))
        job.progress("pcio", done, len(job.in_room))
    furniture = [pcio.title(job.edition.title, _TITLE), pcio.hand(hand_at(table.scale))]
    write_room(job, stage, ".pcio", pcio.room_file(room.boards, [*furniture, *room.widgets], pictures))
    return []


def _has_holder(heap: Heap) -> bool:
    """The format's dice take no pictures, so a die with faces is a pile of them, which is shuffled to roll it."""
    return heap.form == "deck" or (heap.form == "die" and bool(heap.pieces))


def _room_for(heap: Heap) -> Box:
    if not heap.pieces:
        return Box(*heap.box.origin, *pcio.plain_die_size(heap.plain_sides))
    if not _has_holder(heap):
        return heap.extent.grown(_COUNT_RIM if len(heap.pieces) > 1 else 0)
    holder = heap.box.grown(pcio.HOLDER_RIM)
    width = max(_LEAST_LABEL_WIDTH, holder.width * _LABEL_SHARE)
    upright = Box.around(holder.center, Size(width, holder.height + pcio.LABEL_HEIGHT + pcio.BUTTON_HEIGHT))
    return transformed_box(upright, rotation(heap.turn, holder.center))


class _PcioRoom:
    """The widgets of all the heaps. They are numbered as they are made, so an id tells nothing."""

    def __init__(self, job: Job, heaps: Sequence[Heap]) -> None:
        self.job = job
        self.boards: list[pcio.Widget] = []
        self.widgets: list[pcio.Widget] = []
        # By the component's key and the heap's group.
        self._decks: dict[tuple[str, int], pcio.Widget] = {}
        for number, heap in enumerate(heaps, 1):
            self._add(heap, number)

    def _add(self, heap: Heap, number: int) -> None:
        if not heap.pieces:
            self.widgets.append(pcio.plain_die(f"die-{number}", heap.plain_sides, heap.box))
        elif heap.form == "board" and not heap.pieces[0].back:
            self.boards.append(pcio.board(f"board-{number}", heap.pieces[0].face.drawing.look, heap.box, heap.turn))
        else:
            self._add_cards(heap, number)

    def _add_cards(self, heap: Heap, number: int) -> None:
        batch = self.job.in_room[heap.component]
        deck = self._deck_for(heap, batch, number)
        holder_key = None
        if _has_holder(heap):
            holder_key = f"holder-{number}"
            # A deck belongs to its first holder.
            deck["parent"] = deck["parent"] or holder_key
            deck["enlarge"] = True
            box = heap.box.grown(pcio.HOLDER_RIM)
            has_button = deck["parent"] == holder_key
            self.widgets.append(pcio.holder(holder_key, heap.component.name, box, heap.turn, deck["id"], has_button))
        # A holder turns its cards with it.
        turn = 0 if holder_key else heap.turn
        bottom_up = _card_types(batch, Batch(heap.pieces))[::-1]
        for height, card_type in enumerate(bottom_up, 1):
            key = f"card-{number}-{height}"
            self.widgets.append(pcio.card(key, deck, card_type, heap.box, turn, holder_key, heap.is_face_up))

    def _deck_for(self, heap: Heap, batch: Batch, number: int) -> pcio.Widget:
        """Returns the deck of the heap's component. Each die or group has its own, so that it is shuffled alone."""
        component = heap.component
        key = component.key, heap.group
        if component.die or key not in self._decks:
            part = Batch(heap.pieces) if heap.group else batch
            is_cards = component.kind == "card"
            deck = pcio.deck(f"deck-{number}", component.name, _card_types(batch, part), heap.box, is_cards)
            self._decks[key] = deck
            self.widgets.append(deck)
        return self._decks[key]


def _card_types(whole: Batch, part: Batch) -> list[pcio.CardType]:
    """Returns the type of each piece in a part of a component."""
    reverses = Reverses(whole)
    return [pcio.CardType(piece.face.drawing.look, reverses.of(piece).look) for piece in part.pieces]
