"""The pieces that a build prints: all, or those that --only and --where pick."""

from collections.abc import Callable, Iterator
from functools import cache

from pnp.core.findings import UsageError, suggest
from pnp.core.records import replace
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import transformed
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
    for component, items in picked.items():
        # A die to fold is one piece, so one face brings the others.
        if component.kind == "die" and items:
            picked[component] = list(component.designs)
    return picked


def batch_of(piece_set: PieceSet, component: Component, items: list[Item], draw: DrawSide) -> Batch:
    """Returns every copy of the component's picked items. A die's are its faces, one die after another."""
    if component.folds:
        draw = _with_creases(draw)
    return Batch(
        pieces=list(_pieces(piece_set, component, items, draw)),
        kind=_SHEET_KINDS.get(component.kind, "cut"),
        seams=Divisions(*component.board.seams()) if component.board else Divisions(),
        # Stickers are printed on other paper than the rest.
        has_own_sheets=component.has_own_sheets or component.die == "stickers" or not component.is_in_box,
    )


def each_die(component: Component, faces: Batch) -> list[Batch]:
    """Divides the faces of a component's dice, with a batch for each die."""
    per_die = len(faces.pieces) // component.copies
    return [Batch(faces.pieces[number * per_die : (number + 1) * per_die]) for number in range(component.copies)]


def as_nets(component: Component, faces: Batch) -> Batch:
    """Returns the dice as nets to fold. Like a board, each is one piece, whose item is the whole component."""
    from pnp.impose.dice import cube_net

    if not faces.pieces:
        return faces
    first_die = each_die(component, faces)[0]
    net = cube_net([face.drawing for face in first_die.faces])
    copies = range(1, component.copies + 1)
    return replace(faces, pieces=[Piece(Side(component.key, component.whole.id, copy, "face", net)) for copy in copies])


def creased(drawing: Drawing, component: Component, side: str) -> Drawing:
    """Returns one of the component's sides with its folds, if it has any. A back has them mirrored."""
    if not component.folds:
        return drawing
    mirror = (-1, 0, 0, 1, drawing.width, 0)
    return replace(drawing, creases=transformed(component.folds, mirror) if side == "back" else component.folds)


def _with_creases(draw: DrawSide) -> DrawSide:
    """Returns a way to draw sides with their folds. Sides that shared a drawing still do, and so are written once."""
    creased_once = cache(creased)
    return lambda component, item, side: creased_once(draw(component, item, side), component, side)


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
