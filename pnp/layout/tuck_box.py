"""The net of a tuck box, and a band for a pack of cards. Stock layouts give them their look."""

from pnp.graphics.drawing import Drawing
from pnp.graphics.folds import glue_mark
from pnp.graphics.geometry import Box, Outline, Pair, Size, polygon, polyline
from pnp.graphics.nodes import Group
from pnp.layout.piece_set import PieceSet
from pnp.model.expressions import Scope

# In mm: the flap that is glued, the flaps that tuck in, and the notch for a thumb.
GLUE = 10.0
TUCK = 13.0
_NOTCH_DEPTH = 5
_BAND_HEIGHT = 24.0
_GLUE_SLANT = 4


def net_size(width: float, height: float, depth: float) -> Size:
    return Size(2 * (width + depth) + GLUE, height + 2 * (depth + TUCK))


class _TuckBoxNet:
    """From left to right: back, side, front, side, glue flap. The lid and the base hinge on the back."""

    def __init__(self, width: float, height: float, depth: float) -> None:
        self.size = net_size(width, height, depth)
        top = depth + TUCK
        self.back = Box(0, top, width, height)
        self.first_side = Box(width, top, depth, height)
        self.front = Box(width + depth, top, width, height)
        self.second_side = Box(2 * width + depth, top, depth, height)
        self.glue = Box(2 * (width + depth), top, GLUE, height)
        self.lid = Box(0, TUCK, width, depth)
        self.base = Box(0, top + height, width, depth)

    def edge(self) -> list[Pair]:
        """Returns the points of the cut, clockwise. The bottom is the top's mirror image, without its notch."""
        _, *glue_flap, _ = self.tab()
        bottom = [(x, self.size.height - y) for x, y in reversed(self._top_edge(notch_depth=0))]
        return [*self._top_edge(_NOTCH_DEPTH), *glue_flap, *bottom]

    def tab(self) -> list[Pair]:
        """Returns the corners of the flap that is glued, clockwise from the top of its crease."""
        glue = self.glue
        tip = [(glue.right, glue.y + _GLUE_SLANT), (glue.right, glue.bottom - _GLUE_SLANT)]
        return [glue.origin, *tip, (glue.x, glue.bottom)]

    def _top_edge(self, notch_depth: float) -> list[Pair]:
        top = self.front.y
        right = self.lid.right
        lid = [(0, TUCK), (1, 4), (5, 0), (right - 5, 0), (right - 1, 4), (right, TUCK), (right, top)]
        middle = self.front.center.x
        notch = [
            (middle - 9, top),
            (middle - 6, top + notch_depth * 0.75),
            (middle, top + notch_depth),
            (middle + 6, top + notch_depth * 0.75),
            (middle + 9, top),
        ]
        first_flap = self._dust_flap(self.first_side)
        second_flap = self._dust_flap(self.second_side)
        return [*lid, *first_flap, *notch, self.second_side.origin, *second_flap]

    def _dust_flap(self, side: Box) -> list[Pair]:
        flap_top = side.y - min(side.y - 3, self.front.width * 0.3)
        slope = min(2.0, side.width / 4)
        return [(side.x + slope, flap_top), (side.right - slope, flap_top), (side.right, side.y)]

    def creases(self) -> list[list[Pair]]:
        top = self.front.y
        bottom = self.front.bottom
        creases: list[list[Pair]] = []
        for panel in (self.first_side, self.front, self.second_side, self.glue):
            creases.append([(panel.x, top), (panel.x, bottom)])
        for y in (top, bottom):
            creases.append([(0, y), (self.front.x, y)])
            creases.append([(self.second_side.x, y), (self.glue.x, y)])
        for y in (TUCK, self.size.height - TUCK):
            creases.append([(0, y), (self.lid.right, y)])
        return creases


def tuck_box(piece_set: PieceSet, width: float, height: float, depth: float, fields: Scope) -> Drawing:
    """Draws the net of a box of that size, with the stock layout `box`."""
    net = _TuckBoxNet(width, height, depth)
    # A side is laid out lying down, and turned upright about its middle.
    sides = [list(Box.around(side.center, side.size.turned)) for side in (net.first_side, net.second_side)]
    panels = {
        "back": list(net.back),
        "front": list(net.front),
        "lid": list(net.lid),
        "base": list(net.base),
        "glue": list(net.glue),
    }
    art = piece_set.diagram(_tuck_box_layout(piece_set), net.size, {**fields, "sides": sides, "depth": depth, **panels})
    tab = polygon(net.tab())
    root = Group((art.root, glue_mark(tab)))
    return Drawing(*net.size, root, polygon(net.edge()), creases=_lines(net.creases()), glue_tabs=(tab,))


def _tuck_box_layout(piece_set: PieceSet) -> str:
    """A game's own layout `box` replaces the stock one, unless it is meant for the two-piece box."""
    stated = piece_set.edition.box
    if stated and "box" in (stated.face, stated.side, stated.back):
        return "parts/tuck-box"
    return "box"


def band(piece_set: PieceSet, layout: str, width: float, depth: float, fields: Scope) -> Drawing:
    """Draws a band. From left to right: half the back, a side, the front, a side, and the other half with glue."""
    size = Size(2 * (width + depth) + GLUE, _BAND_HEIGHT)
    front = Box(width / 2 + depth, 0, width, _BAND_HEIGHT)
    art = piece_set.diagram(layout, size, {**fields, "front": list(front)})
    folds = (front.x - depth, front.x, front.right, front.right + depth)
    creases: list[list[Pair]] = [[(x, 0), (x, _BAND_HEIGHT)] for x in folds]
    tab = polygon(Box(size.width - GLUE, 0, GLUE, _BAND_HEIGHT).corners)
    return Drawing(*size, Group((art.root, glue_mark(tab))), creases=_lines(creases), glue_tabs=(tab,))


def _lines(lines: list[list[Pair]]) -> Outline:
    return tuple(segment for line in lines for segment in polyline(line))
