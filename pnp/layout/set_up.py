"""Reads the layout that `table` names: where it puts the pieces, and what else it draws."""

import math
from collections import Counter
from collections.abc import Sequence

from pnp.core.findings import Place, Problem
from pnp.core.records import Record, replace
from pnp.core.units import short
from pnp.elements.pictures import PiecePicture
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Point, Size, apply, chain, magnification, transformed_box
from pnp.graphics.nodes import Group
from pnp.layout.effects import painted_all, turn_of
from pnp.layout.fragment import Fragment
from pnp.layout.piece_pictures import means_whole_die
from pnp.layout.piece_set import PieceSet
from pnp.model.game import Component

_EDGE_TOLERANCE_MM = 0.5
# The share by which a piece may be drawn larger or smaller than it is.
_SIZE_TOLERANCE = 0.1


class Spot(Record):
    """Where a `piece` layer puts one piece, or the whole component if `item` is empty."""

    component: Component
    item: str
    is_face_up: bool
    center: Point
    # In degrees, clockwise.
    turn: float
    place: Place


class SetUpPlan(Record):
    """The table before the first turn. `picture` is the layout without its pieces, if that leaves anything."""

    size: Size
    spots: list[Spot]
    picture: Drawing | None


def read_plan(piece_set: PieceSet) -> SetUpPlan | None:
    """Returns the edition's set-up, if it has one, and reports its mistakes."""
    set_up = piece_set.edition.set_up
    if set_up is None:
        return None
    with piece_set.findings.catching(set_up.face.place):
        fragments = piece_set.laid_out_diagram(set_up.face, set_up.size, {}).fragments
        finder = _SpotFinder(piece_set, set_up.size)
        scenery = finder.without_pieces(fragments, IDENTITY)
        _check_counts(finder.spots, piece_set)
        nodes = painted_all(scenery, piece_set.assets.palette)
        picture = Drawing(*set_up.size, Group(tuple(nodes))) if nodes else None
        return SetUpPlan(set_up.size, finder.spots, picture)
    return None


class _SpotFinder:
    """Takes the pieces out of a tree of fragments, and notes where each lay."""

    def __init__(self, piece_set: PieceSet, table: Size) -> None:
        self.piece_set = piece_set
        self.table = table
        self.spots: list[Spot] = []

    def without_pieces(self, fragments: Sequence[Fragment], onto_table: Matrix) -> tuple[Fragment, ...]:
        """Returns what is left of the fragments. `onto_table` leads from their frame to the table's."""
        scenery = []
        for fragment in fragments:
            content = fragment.content
            turned = chain(turn_of(fragment.element, fragment.box), onto_table)
            if content.children:
                children = self.without_pieces(content.children, chain(content.shift, turned))
                scenery.append(replace(fragment, content=replace(content, children=children), is_painted=False))
                continue
            spot = self._spot(fragment, turned)
            if spot:
                self.spots.append(spot)
            else:
                scenery.append(fragment)
        return tuple(scenery)

    def _spot(self, fragment: Fragment, onto_table: Matrix) -> Spot | None:
        """Returns the fragment's spot, or None if it shows nothing that a player could pick up."""
        layer = fragment.element
        if not isinstance(layer, PiecePicture) or fragment.content.ink is None:
            return None
        component, item = self.piece_set.find(layer.piece, layer.item or None, layer.side)
        is_place_of_board = component.board is not None and item is not component.whole
        if is_place_of_board:
            return None
        if not component.is_in_box:
            message = f"'{component.key}' is on the table, but not in the box"
            hint = "Take this layer out, or the component's `in_box: false`."
            self.piece_set.findings.add(Problem("bad-value", message, hint, layer.place))
            return None
        size = self.piece_set.side(component, item, layer.side).size
        self._check_box(fragment, component, size, onto_table)
        is_whole = not layer.item or means_whole_die(component, layer.item)
        center = Point(*apply(onto_table, fragment.box.center))
        return Spot(
            component, "" if is_whole else item.id, layer.side == "face", center, _turn(onto_table), layer.place
        )

    def _check_box(self, fragment: Fragment, component: Component, size: Size, onto_table: Matrix) -> None:
        """Reports a piece that runs off the table, or that is not drawn at its own size."""
        findings = self.piece_set.findings
        box = fragment.box
        scale = min(box.width / size.width, box.height / size.height)
        drawn = transformed_box(Box.around(box.center, size.scaled(scale)), onto_table)
        if not drawn.within(self.table.box.grown(_EDGE_TOLERANCE_MM)):
            hint = f"Move it, or enlarge the table, which is {short(self.table.width)} × {short(self.table.height)} mm."
            findings.add(Problem("overflow", f"'{component.key}' runs off the table", hint, fragment.place))
        scale *= magnification(onto_table)
        if abs(scale - 1) > _SIZE_TOLERANCE:
            message = f"'{component.key}' is drawn at {scale:.0%} of its size, but online it has its own"
            hint = f"Give it a box of {short(size.width)} × {short(size.height)} mm."
            findings.warn(Problem("bad-value", message, hint, fragment.place))


def _turn(matrix: Matrix) -> float:
    """Returns the degrees by which the matrix turns a piece's upright axis. A real piece can't be mirrored."""
    _, _, down_x, down_y, _, _ = matrix
    return round(math.degrees(math.atan2(-down_x, down_y)), 2) % 360


def _check_counts(spots: Sequence[Spot], piece_set: PieceSet) -> None:
    """Reports the first layer for which the box has no piece left. Layers that name an item are served first."""
    of_component: Counter[Component] = Counter()
    of_item: Counter[tuple[Component, str]] = Counter()
    for spot in sorted(spots, key=lambda spot: not spot.item):
        component = spot.component
        if component.key in piece_set.edition.broken:
            continue
        of_component[component] += 1
        of_item[component, spot.item] += 1
        in_box = component.count
        used = of_component[component]
        subject = f"'{component.key}'"
        if spot.item and not component.die:
            in_box = component.copies * sum(item.count for item in component.designs if item.id == spot.item)
            used = of_item[component, spot.item]
            subject = f"'{spot.item}' of {subject}"
        if used == in_box + 1:
            message = f"the table has more of {subject} than the {in_box} in the box"
            hint = "Take this layer out, or raise the item's `count` or the component's `copies`."
            piece_set.findings.add(Problem("bad-value", message, hint, spot.place))
