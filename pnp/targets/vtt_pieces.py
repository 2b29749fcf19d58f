"""The widgets for what lies on the table in a VirtualTabletop room."""

from pnp.graphics.geometry import Box, Point, Size, enclosing
from pnp.impose.sheets import Piece
from pnp.model.game import Component
from pnp.output import vtt, vtt_paper
from pnp.pipeline.job import Job
from pnp.pipeline.room_pictures import Reverses
from pnp.pipeline.screen_fitting import ScreenTable
from pnp.pipeline.tabletop import Heap

ZOOM = 3
# A piece under the pointer is enlarged up to this many pixels.
_LARGEST_ZOOMED = 900
_BUTTON = Size(132, 22)
_BUTTON_GAP = 8
_SHUFFLE_SIGN = "↻"
_CARD_CORNER_MM = 3
# A piece snaps to places that are at least this share of its width.
_LEAST_PLACE_SHARE = 0.6
# Where a deck is shuffled if none of its piles is on the table.
_OUT_OF_SIGHT = Point(-2000, -2000)
# Room for the count that a pile shows at its top right.
_COUNT_RIM = 12


def room_for(heap: Heap) -> Box:
    """Returns the box that a heap needs, with its button, its bar or its count."""
    extent = heap.extent
    boxes = [extent]
    if heap.form == "deck" or _can_be_turned_over(heap):
        boxes.append(_button_box(heap))
    if heap.form == "pad":
        boxes.append(Box(extent.x, extent.y - vtt_paper.BAR.height, *vtt_paper.BAR))
    elif heap.form in ("deck", "stack") and len(heap.pieces) > 1:
        boxes.append(Box(extent.right, extent.y - _COUNT_RIM, _COUNT_RIM, _COUNT_RIM))
    return enclosing(corner for box in boxes for corner in box.corners)


def _can_be_turned_over(heap: Heap) -> bool:
    return heap.form == "board" and heap.pieces[0].back is not None


def _button_box(heap: Heap) -> Box:
    extent = heap.extent
    # The piles of a deck's groups lie close together, so their buttons are no wider than they are.
    width = min(_BUTTON.width, extent.width) if heap.group else _BUTTON.width
    return Box(extent.center.x - width / 2, extent.bottom + _BUTTON_GAP, width, _BUTTON.height)


def _face(heap: Heap) -> int:
    return vtt.FACE if heap.is_face_up else vtt.BACK


class PieceWidgets:
    """Makes the widgets of every heap. They are numbered by where they lie, so an id tells nothing."""

    def __init__(self, job: Job, table: ScreenTable, assets: vtt.RoomAssets) -> None:
        self.job = job
        self.table = table
        self.assets = assets
        self.heaps = {f"heap-{number}": heap for number, heap in enumerate(table.heaps, 1)}
        self.deck_keys = {component: f"deck-{number}" for number, component in enumerate(job.in_room, 1)}
        self.reverses = {component: Reverses(batch) for component, batch in job.in_room.items()}
        self.places = [place for heap in table.heaps for place in heap.places()]

    def widgets(self) -> list[vtt.Widget]:
        widgets = []
        cards_by_deck: dict[str, dict[str, Heap]] = {}
        for key, heap in self.heaps.items():
            if heap.form == "board":
                widgets += self._board(key, heap)
            elif heap.form == "die":
                widgets.append(self._die(key, heap))
            elif heap.form == "pad":
                widgets += self._pad(key, heap)
            else:
                widgets += self._cards(key, heap)
                cards_by_deck.setdefault(self._deck_key(heap), {})[key] = heap
        decks = [widget for heaps in cards_by_deck.values() for widget in self._deck(heaps)]
        return [*decks, *widgets]

    def _deck_key(self, heap: Heap) -> str:
        key = self.deck_keys[heap.component]
        return f"{key}-{heap.group}" if heap.group else key

    def _sides(self, component: Component, piece: Piece) -> dict[str, str]:
        back = self.reverses[component].of(piece)
        return {"face": self.assets.address(piece.face.drawing.look), "back": self.assets.address(back.look)}

    def _card_type(self, component: Component, piece: Piece) -> str:
        return f"{piece.face.drawing.look}-{self.reverses[component].of(piece).look}"

    def _board(self, key: str, heap: Heap) -> list[vtt.Widget]:
        sides = self._sides(heap.component, heap.pieces[0])
        if not _can_be_turned_over(heap):
            return [vtt.fixed_picture(key, [sides["face"]], heap.box, heap.turn, vtt.BOARD_LAYER)]
        board = vtt.fixed_picture(key, [sides["back"], sides["face"]], heap.box, heap.turn, vtt.BOARD_LAYER)
        turn_over = [{"func": "FLIP", "collection": [key]}]
        button = vtt.button(f"{key}-button", self.job.words["room_turn_over"], _button_box(heap), turn_over)
        return [board | {"activeFace": _face(heap)}, button]

    def _die(self, key: str, heap: Heap) -> vtt.Widget:
        pictures = [self.assets.address(piece.face.drawing.look) for piece in heap.pieces]
        return vtt.die(key, heap.box, heap.turn, pictures or range(1, heap.plain_sides + 1))

    def _pad(self, key: str, heap: Heap) -> list[vtt.Widget]:
        widgets = []
        for height, piece in enumerate(reversed(heap.pieces), 1):
            picture = self._sides(heap.component, piece)["face" if heap.is_face_up else "back"]
            widgets += vtt_paper.sheet(f"{key}-{height}", picture, heap.box, heap.turn, heap.is_held, self.job.words)
        return widgets

    def _cards(self, key: str, heap: Heap) -> list[vtt.Widget]:
        """Returns the heap's pieces: in a pile if there are several, and that in a holder if it is a deck."""
        deck_key = self._deck_key(heap)
        widgets = []
        position = vtt.at(heap.box.origin)
        turn = heap.turn
        if heap.form == "deck":
            widgets.append(vtt.holder(key, deck_key, heap.box, heap.turn, _face(heap)))
            position = vtt.at(Point(vtt.HOLDER_RIM, vtt.HOLDER_RIM)) | {"parent": key}
            # A holder turns its cards with it.
            turn = 0
        if len(heap.pieces) > 1:
            pile = {"id": f"{key}-pile", "type": "pile", **vtt.placed(heap.box), **position}
            widgets.append(pile | self._pile_settings(heap.component, heap.box.size))
            position = {"parent": pile["id"]}
        for height, piece in enumerate(reversed(heap.pieces), 1):
            card = {"id": f"{key}-{height}", "type": "card", "deck": deck_key, **position}
            card |= {"cardType": self._card_type(heap.component, piece), "activeFace": _face(heap)}
            widgets.append(card | {"rotation": turn} if turn else card)
        return widgets

    def _pile_settings(self, component: Component, size: Size) -> vtt.Widget:
        """Only pieces whose piles are alike stack up, so a pawn can stand on a tile and not become part of its pile."""
        if component.kind == "card":
            return {}
        # A small piece would be hidden beneath its pile's count.
        return {"pileOf": self.deck_keys[component], "handleOffset": 18 if size.shorter < 50 else 15}

    def _deck(self, heaps: dict[str, Heap]) -> list[vtt.Widget]:
        """Returns the deck of a component's heaps, or of one group's, with what shuffles it."""
        first = next(iter(heaps.values()))
        component = first.component
        size = first.box.size
        pieces = first.pieces if first.group else self.job.in_room[component].pieces
        card_types = {self._card_type(component, piece): self._sides(component, piece) for piece in pieces}
        defaults = {
            "layer": _layer_of(component),
            "enlarge": round(max(1, min(ZOOM, _LARGEST_ZOOMED / size.longer)), 2),
            "onPileCreation": self._pile_settings(component, size),
            "grid": [vtt.snap_point(place, size) for place in self.places if _fits(size, place)],
        }
        if component.kind == "standee" and component.back is None:
            # Its two sides are alike, so turning it over would show nothing.
            defaults["clickRoutine"] = [{"func": "ROTATE", "collection": "thisButton", "angle": 90}]
        corner = _CARD_CORNER_MM * self.table.scale if component.kind == "card" else 0
        deck = vtt.deck(self._deck_key(first), card_types, size, corner, defaults)
        shuffled = {key: heap for key, heap in heaps.items() if heap.form in ("deck", "dealt")}
        if not shuffled:
            return [deck]
        home = next((key for key, heap in shuffled.items() if heap.form == "deck"), f"{deck['id']}-holder")
        recall = {"func": "RECALL", "holder": home}
        deal = _dealing(deck["id"], home, shuffled)
        deck["parent"] = home
        if first.group or not component.group_field:
            # The file has one order, so each game shuffles anew. Pieces that the set-up names stay where they are.
            named = [key for key in heaps if key not in shuffled]
            named_cards = [card["id"] for key in named for card in self._cards(key, heaps[key])]
            deck["gameStartRoutine"] = [recall | {"excludeCollection": named_cards}, *deal]
        if home not in shuffled:
            return [vtt.holder(home, deck["id"], Box(*_OUT_OF_SIGHT, *size), 0, vtt.BACK), deck]
        words = self.job.words
        are_you_sure = vtt.confirmation(words["room_shuffle_question"], words["room_yes"], words["room_no"])
        routine = [are_you_sure, recall, *deal]
        label = _SHUFFLE_SIGN if first.group else words["room_shuffle"]
        return [deck, vtt.button(f"{home}-button", label, _button_box(shuffled[home]), routine)]


def _fits(piece: Size, place: Box) -> bool:
    return place.size.longer >= piece.shorter * _LEAST_PLACE_SHARE


def _layer_of(component: Component) -> int:
    if component.kind in ("standee", "loose"):
        return vtt.PAWN_LAYER
    return vtt.TOKEN_LAYER if component.kind == "token" else vtt.CARD_LAYER


def _dealing(deck_key: str, home: str, heaps: dict[str, Heap]) -> vtt.Routine:
    """Returns the steps that shuffle a deck in its holder, and give each of its other heaps its share."""
    steps: vtt.Routine = [{"func": "FLIP", "holder": home, "face": vtt.BACK}, {"func": "SHUFFLE", "holder": home}]
    for key, heap in heaps.items():
        share = {"from": home, "count": len(heap.pieces), "face": _face(heap)}
        if heap.form == "dealt":
            steps.append({"func": "MOVEXY", **share, **vtt.at(heap.box.origin), "snapToGrid": False})
            if heap.turn:
                steps += _turning(heap, deck_key)
        elif key != home:
            steps.append({"func": "MOVE", **share, "to": key})
    if home in heaps and heaps[home].is_face_up:
        steps.append({"func": "FLIP", "holder": home, "face": vtt.FACE})
    return steps


def _turning(heap: Heap, deck_key: str) -> vtt.Routine:
    """Returns the steps that find the card just dealt to the heap's place, and turn it as the set-up has it."""
    steps: vtt.Routine = [{"func": "SELECT", "property": "deck", "value": deck_key}]
    for axis, position in vtt.at(heap.box.origin).items():
        steps.append({"func": "SELECT", "source": "DEFAULT", "property": axis, "value": position})
    return [*steps, {"func": "SET", "property": "rotation", "value": heap.turn}]
