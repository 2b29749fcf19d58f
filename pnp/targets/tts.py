"""Target `tts`: pictures and a saved object for Tabletop Simulator."""

from pnp.core.records import replace
from pnp.graphics.geometry import Box, Point, Size
from pnp.impose.sheets import Piece
from pnp.model.game import Component
from pnp.output import tts
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.screen_fitting import fitted_to_screen
from pnp.pipeline.stage import Stage
from pnp.pipeline.tabletop import Heap, Tabletop, is_secret, tabletop_of
from pnp.targets.tts_files import TtsFiles

# More pieces than this go into a bag.
_MOST_LOOSE = 6
# In mm: the room that a bag needs, and a die.
_BAG = Size(90, 90)
_DIE = Size(30, 30)
_CUBE_FACES = 6
# What can move starts this many tiles' thicknesses above the boards, and drops onto them.
_DROP = 4


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes the pictures and books, and the saved object that names them."""
    files = TtsFiles(job, stage)
    maker = _ObjectMaker(job, files)
    tabletop = tabletop_of(job)
    heaps, picture_box = _from_the_middle(tabletop, maker)
    objects = []
    if tabletop.picture:
        address = files.table_picture(tabletop.picture)
        mat = tts.tile("", address, address, picture_box.height, "rectangle", is_face_up=True)
        objects.append(tts.laid(mat, picture_box.center, 0, level=0) | {"Locked": True})
    boards = [heap for heap in heaps if heap.form == "board"]
    above_boards = len(boards) + _DROP
    for done, heap in enumerate(heaps, 1):
        # A locked board stays at its height, so it is raised only by what lies beneath it.
        beneath = [other for other in heaps[: done - 1] if other.extent.overlap(heap.extent)]
        level = len(beneath) + (1 if heap.form == "board" else above_boards)
        for height, state in enumerate(maker.objects(heap)):
            objects.append(tts.laid(state, heap.box.center, heap.turn, level + 2 * height))
        job.progress("tts", done, len(heaps))
    right = max([picture_box.right, *(heap.extent.right for heap in heaps)])
    for number, (booklet, document) in enumerate(job.documents.items(), 1):
        book = tts.book(booklet.name, files.book(booklet, document))
        objects.append(tts.laid(book, Point(right + tts.BOOK.width * 0.6, 0), 0, _DROP * number))
    stage.write(job.edition_stem, ".json", tts.saved_object(job.edition.title, objects), "object")
    return []


def _from_the_middle(tabletop: Tabletop, maker: "_ObjectMaker") -> tuple[list[Heap], Box]:
    """Returns the heaps and the set-up's box, in mm from the table's middle. Nothing shrinks, even if it overhangs."""
    table = fitted_to_screen(tabletop, lambda scale: Box.around(Point(0, 0), tts.TABLE), 1, maker.room_for)

    def unscaled(box: Box) -> Box:
        return Box(*(length / table.scale for length in box))

    return [replace(heap, box=unscaled(heap.box)) for heap in table.heaps], unscaled(table.picture_box)


class _ObjectMaker:
    """Makes the objects that a heap is in the simulator."""

    def __init__(self, job: Job, files: TtsFiles) -> None:
        self.job = job
        self.files = files
        self._made_of_cards = {component for component in job.in_room if self._is_cards(component)}

    def _is_cards(self, component: Component) -> bool:
        """Says whether its pieces are the simulator's cards, which alone can be shuffled in a deck and held."""
        batch = self.job.in_room[component]
        if component.kind == "card":
            return True
        if component.kind not in ("token", "loose") or not tts.has_tile(_simulator_shape(component)):
            return False
        if component.is_plain_rectangle:
            return batch.has_backs
        return is_secret(component, batch) or (component.kind == "token" and not component.is_small)

    def _is_bagged(self, heap: Heap) -> bool:
        return heap.form != "die" and heap.component not in self._made_of_cards and len(heap.pieces) > _MOST_LOOSE

    def room_for(self, heap: Heap) -> Box:
        extent = heap.extent
        least = _BAG if self._is_bagged(heap) else _DIE
        return Box.around(extent.center, Size(max(extent.width, least.width), max(extent.height, least.height)))

    def objects(self, heap: Heap) -> list[tts.Object]:
        """Returns the heap's objects, from the bottom up."""
        if heap.form == "die":
            return self._die(heap)
        if heap.component in self._made_of_cards:
            return [self._deck(heap)]
        pieces = [self._loose_piece(heap, piece) for piece in reversed(heap.pieces)]
        if heap.form == "board":
            return [self._locked(heap, pieces[0])]
        return [tts.bag(heap.component.name, pieces)] if self._is_bagged(heap) else pieces

    def _die(self, heap: Heap) -> list[tts.Object]:
        name = heap.component.name
        if not heap.pieces and heap.plain_sides in tts.PLAIN_DICE:
            return [tts.plain_die(name, heap.plain_sides)]
        if not heap.pieces:
            self.job.notes.append(f"Tabletop Simulator has no die with {heap.plain_sides} sides, so {name} is left out")
            return []
        if _CUBE_FACES % len(heap.pieces) == 0:
            return [tts.cube(name, self.files.cube(heap.component))]
        # Shuffling a deck of its faces rolls it.
        cells = self.files.cards(heap.component, "rectangle", rotation=0)
        faces = [cells[piece.identity] for piece in heap.pieces]
        return [tts.deck(name, faces, heap.box.height, is_face_up=True, rotation=0)]

    def _deck(self, heap: Heap) -> tts.Object:
        component = heap.component
        size = heap.box.size
        shape = "rounded" if component.kind == "card" else _simulator_shape(component)
        # The simulator's cards stand upright, so a landscape one is turned on its sheet, and back on the table.
        is_turned = component.shape == "hex" or (component.shape == "rectangle" and size.width > size.height)
        rotation = 90 if is_turned else 0
        cells = self.files.cards(component, shape, rotation)
        cards = [cells[piece.identity] for piece in heap.pieces]
        return tts.deck(component.name, cards, size.width if is_turned else size.height, heap.is_face_up, rotation)

    def _loose_piece(self, heap: Heap, piece: Piece) -> tts.Object:
        component = heap.component
        size = heap.box.size
        rotation = 90 if component.shape == "hex" else 0
        addresses = self.files.pictures(component, rotation)
        face = addresses[piece.face.drawing.look]
        back = addresses[piece.back_look] if piece.back else face
        if component.is_standee:
            return tts.figurine(component.name, face, back, size.width)
        shape = _simulator_shape(component)
        if tts.has_tile(shape):
            height = size.width if rotation else size.height
            return tts.tile(component.name, face, back, height, shape, heap.is_face_up, rotation)
        if heap.is_face_up:
            return tts.token(component.name, face, back, size.height)
        return tts.token(component.name, back, face, size.height)

    def _locked(self, heap: Heap, state: tts.Object) -> tts.Object:
        """Fixes a board to the table, with a point to snap to on each of its places."""
        state = state | {"Locked": True}
        is_turned = heap.component.shape == "hex"
        # The points are in the tile's own frame, which turns with its picture.
        places = replace(heap, turn=90 if is_turned else 0).places()
        if places and state["Name"] == "Custom_Tile":
            center = heap.box.center
            offsets = [place.center.moved(-center.x, -center.y) for place in places]
            state["AttachedSnapPoints"] = tts.snap_points(offsets, heap.box.width if is_turned else heap.box.height)
        return state


def _simulator_shape(component: Component) -> str:
    """The simulator's hexes have a flat top, so a pointed one is turned."""
    return "hex-flat" if component.shape == "hex" else component.shape
