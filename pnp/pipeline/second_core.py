"""The last cards of a very large deck, drawn by a child process while the build draws the first.

It is only a shortcut. The build draws on in order, and takes the child's drawings only if they come in time and
drawing them would have taught it nothing: no finding, and no field, font or icon set that it has not met itself.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from queue import SimpleQueue

from pnp.assets.art_files import ArtFiles
from pnp.assets.assets import Assets
from pnp.core.child import Child, Send
from pnp.core.collector import tune_collector
from pnp.core.findings import Findings, GameError, UsageError
from pnp.core.records import Record
from pnp.documents.markdown_layer import MARKDOWN
from pnp.graphics.digests import digest_of
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Size
from pnp.graphics.measuring import has_bitmap
from pnp.layout.piece_set import PieceSet
from pnp.model.items import Parsed
from pnp.model.loading import read_game
from pnp.pipeline.drawing_transfer import UnknownFontError, pack_drawings, unpack_drawings
from pnp.pipeline.job import Design, SidesByDesign, designs_of
from pnp.source.watched_folder import WatchedFolder

# The build draws about this many designs while the child starts and reads the game.
_HEAD_START = 1100


class _Assignment(Record):
    """What the child is to draw: the edition's designs from the one numbered `start`."""

    folder: Path
    root: Path | None
    language: str
    page: Size
    start: int


class _Delivery(Record):
    """What the child has drawn."""

    # It differs from the build's if a table was saved between the two readings.
    items_digest: str
    traces: set[tuple[str, ...]]
    packed_drawings: bytes


class SecondCore:
    """The build's side of the child. Close it to end the child."""

    def __init__(self, piece_set: PieceSet, designs: Sequence[Design]) -> None:
        self._piece_set = piece_set
        self._designs = designs
        self._start = (len(designs) + _HEAD_START) // 2
        self._deliveries: SimpleQueue[_Delivery | None] = SimpleQueue()
        self._child = Child(draw_assignment, self._deliveries.put)
        game = piece_set.assets.game
        self._child.send(_Assignment(game.folder, game.root, piece_set.edition.language, piece_set.page, self._start))

    def sides_from(self, number: int) -> SidesByDesign | None:
        """Returns the sides of all the designs from that one on, if the child has delivered them and they will do."""
        if number < self._start or self._deliveries.empty():
            return None
        delivery = self._deliveries.get()
        assigned = self._designs[self._start :]
        if delivery is None or delivery.items_digest != _items_digest(assigned):
            return None
        if not delivery.traces <= _traces(self._piece_set):
            return None
        drawn_here = (side for design in self._designs[:number] for side in self._piece_set.draw(*design))
        try:
            drawings = unpack_drawings(delivery.packed_drawings, drawn_here)
        except UnknownFontError:
            return None
        return {(component.key, item.id): sides for (component, item), sides in zip(assigned, drawings, strict=True)}

    def close(self) -> None:
        self._child.close()


def draw_assignment(inbox: "SimpleQueue[_Assignment]", send: Send) -> None:
    """Runs in the child. It sends nothing if the build has to draw the designs itself."""
    tune_collector()
    assignment = inbox.get()
    # The game may have been saved with a mistake since the build read it.
    with suppress(GameError, UsageError):
        folder = WatchedFolder(assignment.folder, assignment.root)
        game = read_game(folder, Parsed())
        assets = Assets(game, ArtFiles(folder), Findings())
        piece_set = PieceSet(assets, game.edition(assignment.language), assignment.page, MARKDOWN)
        designs = designs_of(piece_set.edition)[assignment.start :]
        drawings = _draw_without_findings(piece_set, designs)
        if drawings:
            send(_Delivery(_items_digest(designs), _traces(piece_set), pack_drawings(drawings)))


def _draw_without_findings(piece_set: PieceSet, designs: Sequence[Design]) -> list[dict[str, Drawing]] | None:
    """Returns each design's sides by name, or None if any has a finding, or a picture, which can't be sent."""
    drawings = []
    for component, its_designs in groupby(designs, key=itemgetter(0)):
        for item in piece_set.in_batches(component, [item for _, item in its_designs]):
            sides = {name: piece_set.side(component, item, name) for name in piece_set.side_names(component, item)}
            if any(has_bitmap(drawing.root) for drawing in sides.values()):
                return None
            drawings.append(sides)
    piece_set.report(is_strict=False)
    return None if piece_set.findings.count else drawings


def _items_digest(designs: Sequence[Design]) -> str:
    return digest_of(repr([(component.key, item.id, item.fields) for component, item in designs]))


def _traces(piece_set: PieceSet) -> set[tuple[str, ...]]:
    """Returns what drawing has noted for later: the fields that are printed, and the icon sets to credit."""
    edition = piece_set.edition
    traces: set[tuple[str, ...]] = {("credit", credit) for credit in piece_set.assets.icons.credits()}
    for key, component in edition.components.items():
        traces |= {("drawn", key, field) for field in piece_set.fields_drawn(component)}
    for key in (*edition.components, *edition.tables):
        traces |= {("quoted", key, field) for field in piece_set.quoted_fields[key]}
    return traces
