"""The pieces that a build prints: all, or those that --only and --where pick."""

from collections.abc import Callable, Iterator

from pnp.core.findings import UsageError, suggest
from pnp.graphics.drawing import Drawing
from pnp.impose.sheets import Batch, Divisions, Kind, Piece, Side
from pnp.layout.piece_set import PieceSet
from pnp.model.game import Component, Edition, Game, Item, PieceKind
from pnp.model.where import Picker
from pnp.pipeline.options import Options

DrawSide = Callable[[Component, Item, str], Drawing]
# How each kind of piece goes onto sheets, if it is not simply cut out.
_SHEET_KINDS: dict[PieceKind, Kind] = {"page": "page", "pad": "pad", "grid": "board", "standee": "standee"}


def selected(game: Game, edition: Edition, options: Options) -> dict[Component, list[Item]]:
    """Returns the picked items of each component. Raises UsageError if the selection names what the game lacks."""
    for key in options.only:
        if key not in edition.components and key not in edition.broken:
            raise UsageError(f"There is no component '{key}'. {suggest(key, edition.components)}")
    asked = [component for key, component in edition.components.items() if not options.only or key in options.only]
    picked: dict[Component, list[Item]] = {component: [] for component in asked}
    rows = [(component.key, item) for component in asked for item in component.designs]
    for key, item in Picker(game, edition.language).picked(rows, options.where):
        picked[edition.components[key]].append(item)
    has_match = any(items and not set(options.where).isdisjoint(items[0].fields) for items in picked.values())
    if options.where and not has_match:
        raise UsageError("No item has all of those values at once.")
    return picked


def batches(piece_set: PieceSet, picked: dict[Component, list[Item]], draw: DrawSide) -> list[Batch]:
    """Returns every copy of the picked items, with a batch for each component."""
    result = []
    for component, items in picked.items():
        pieces = list(_pieces(piece_set, component, items, draw))
        seams = Divisions(*component.board.seams()) if component.board else Divisions()
        result.append(Batch(pieces, _SHEET_KINDS.get(component.kind, "cut"), seams, component.has_own_sheets))
    return result


def _pieces(piece_set: PieceSet, component: Component, items: list[Item], draw: DrawSide) -> Iterator[Piece]:
    """Yields one whole set of the component after another."""
    for earlier_sets in range(component.copies):
        for item in items:
            face = draw(component, item, "face")
            back = draw(component, item, "back") if piece_set.has_back(component, item) else None
            first_copy = earlier_sets * item.count + 1
            for copy in range(first_copy, first_copy + item.count):
                yield Piece(
                    Side(component.key, item.id, copy, "face", face),
                    Side(component.key, item.id, copy, "back", back) if back else None,
                )
