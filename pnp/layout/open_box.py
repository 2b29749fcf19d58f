"""The geometry of a two-piece box: a lid and a tray, each a floor with four walls, laid flat."""

from typing import NamedTuple

from pnp.core.records import Record
from pnp.graphics.geometry import (
    Box,
    Matrix,
    Outline,
    Pair,
    Size,
    apply,
    chain,
    polygon,
    polyline,
    rotation,
    transformed_box,
    translation,
)

# All in mm. The thickness allowed for card with its glued tabs, and that of the greyboard that a factory wraps.
CARD = 1.0
GREYBOARD = 2.0
_WIDEST_TAB = 15.0
_LONGEST_TURN_IN = 15.0
# The lid stops this far above the table, so that fingers can grip the tray.
_LONGEST_GRIP = 5.0
# How much a tab's or a turn-in's edges slant inwards, as a share of its width, so that it folds without catching.
_SLANT = 0.2


class BoxSize(NamedTuple):
    """The inside of a box, in mm."""

    width: float
    height: float
    depth: float

    @property
    def floor(self) -> Size:
        return Size(self.width, self.height)


class Wall(Record):
    """One wall. In its own coordinates it hangs from the floor, whose edge is the wall's top."""

    size: Size
    # From its own coordinates to the net's.
    transform: Matrix
    # The width of the tab at each of its ends, which is 0 if it has none.
    tab_width: float
    # How far it goes on past the rim, to be glued inside.
    turn_in: float

    @property
    def box(self) -> Box:
        return transformed_box(self.size.box, self.transform)

    @property
    def edge(self) -> list[Pair]:
        """The cut round it, clockwise from one corner of the floor up to the next."""
        right, rim = self.size
        points: list[Pair] = [(right, 0), *self._tab_tip(right, 1), (right, rim)]
        if self.turn_in:
            slant = min(self.turn_in, right) * _SLANT
            points += [(right - slant, rim + self.turn_in), (slant, rim + self.turn_in)]
        points += [(0, rim), *reversed(self._tab_tip(0, -1))]
        return self._on_net(points)

    @property
    def tabs(self) -> list[list[Pair]]:
        if not self.tab_width:
            return []
        right, rim = self.size
        return [self._on_net([(x, 0), *self._tab_tip(x, way), (x, rim)]) for x, way in ((0, -1), (right, 1))]

    @property
    def creases(self) -> list[list[Pair]]:
        right, rim = self.size
        lines: list[list[Pair]] = [[(0, 0), (right, 0)]]
        if self.tab_width:
            lines += [[(0, 0), (0, rim)], [(right, 0), (right, rim)]]
        if self.turn_in:
            lines.append([(0, rim), (right, rim)])
        return [self._on_net(line) for line in lines]

    def _tab_tip(self, hinge_x: float, way: int) -> list[Pair]:
        """Returns the two free corners of a tab. `way` is 1 if it points to the right, and -1 if to the left."""
        if not self.tab_width:
            return []
        tip_x = hinge_x + way * self.tab_width
        slant = self.tab_width * _SLANT
        return [(tip_x, slant), (tip_x, self.size.height - slant)]

    def _on_net(self, points: list[Pair]) -> list[Pair]:
        return [apply(self.transform, point) for point in points]


class OpenBoxNet:
    """A lid or a tray, seen from outside. The walls above and below the floor have the tabs."""

    def __init__(self, panels: BoxSize, turn_in: float = 0) -> None:
        """`panels` gives the floor's size and the walls' height, from crease to crease."""
        width, height, depth = panels
        reach = depth + turn_in
        self.size = Size(width + 2 * reach, height + 2 * reach)
        self.floor = Box(reach, reach, width, height)
        # Two tabs lie behind one wall, and must not meet there.
        tab_width = min(_WIDEST_TAB, depth, height / 3)
        top_left, top_right, bottom_right, bottom_left = self.floor.corners
        across = Size(width, depth)
        along = Size(height, depth)
        # Clockwise from the top.
        self.walls = [
            Wall(across, chain(rotation(180), translation(*top_right)), tab_width, turn_in),
            Wall(along, chain(rotation(-90), translation(*bottom_right)), 0, turn_in),
            Wall(across, translation(*bottom_left), tab_width, turn_in),
            Wall(along, chain(rotation(90), translation(*top_left)), 0, turn_in),
        ]

    @property
    def cut(self) -> Outline:
        return polygon([point for wall in self.walls for point in wall.edge])

    @property
    def creases(self) -> Outline:
        lines: Outline = ()
        for wall in self.walls:
            for line in wall.creases:
                lines += polyline(line)
        return lines

    @property
    def glue_tabs(self) -> tuple[Outline, ...]:
        return tuple(polygon(tab) for wall in self.walls for tab in wall.tabs)


def outside_of(inside: BoxSize, board: float) -> BoxSize:
    """Returns the outside of an open box that is made of board of that thickness."""
    return BoxSize(inside.width + 2 * board, inside.height + 2 * board, inside.depth + board)


def lid_for(tray: BoxSize, board: float) -> BoxSize:
    """Returns the inside of the lid. Each way it is larger than the tray's outside by the board's thickness."""
    outside = outside_of(tray, board)
    grip = min(_LONGEST_GRIP, round(tray.depth / 6))
    return BoxSize(outside.width + board, outside.height + board, outside.depth - grip)


def wrap_net(inside: BoxSize) -> OpenBoxNet:
    """Returns the paper that covers an open box of greyboard, goes over its rim, and is glued inside."""
    turn_in = GREYBOARD + min(_LONGEST_TURN_IN, inside.depth - 1)
    return OpenBoxNet(outside_of(inside, GREYBOARD), turn_in)
