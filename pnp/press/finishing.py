"""What is done to a piece after printing: cutting, creasing, and wrapping round a board."""

import statistics
from collections.abc import Sequence
from typing import Any

from pnp.core.records import replace
from pnp.core.units import BLEED
from pnp.graphics.color import WHITE, Color
from pnp.graphics.drawing import Die, Drawing
from pnp.graphics.folds import creases_within
from pnp.graphics.geometry import Outline, Size, polyline, rectangle, transformed, translation
from pnp.graphics.measuring import leaves
from pnp.graphics.nodes import Group, Path
from pnp.impose.sheets import Divisions, Placed
from pnp.impose.tiling import cuts

# What folds over a board's edge and under it.
WRAP = 15.0
_LARGEST_PANEL = 300


def die_of(drawing: Drawing) -> Die:
    return Die(*drawing.size, drawing.die, drawing.creases)


def board_folds(board: Size, seams: Divisions) -> Divisions:
    """Returns where a board of that size usually folds, between cells if it can."""
    _, *xs, _ = cuts(board.width, _LARGEST_PANEL, 0, seams.xs)
    _, *ys, _ = cuts(board.height, _LARGEST_PANEL, 0, seams.ys)
    return Divisions(xs, ys)


def board_die(board: Drawing, folds: Divisions) -> Die:
    """Returns the die that cuts a board's sheet outside the wrap, and creases it at its edge and its folds."""
    creases = board.cut + board.creases
    for x in folds.xs:
        creases += polyline([(x, 0), (x, board.height)])
    for y in folds.ys:
        creases += polyline([(0, y), (board.width, y)])
    return Die(board.width, board.height, rectangle(board.box.grown(WRAP)), creases)


def wrapped(board: Drawing) -> Drawing:
    """Extends the board over the wrap, in the commonest colour of its bleed."""
    outer = rectangle(board.box.grown(WRAP + BLEED))
    # The margin overlaps the bleed a little, so that no paper shows between them.
    inner = rectangle(board.box.grown(BLEED - 0.3))
    margin = Path(outer + inner, _rim_color(board), even_odd=True)
    art = Group((board.root,), clip=rectangle(board.box.grown(BLEED)))
    return replace(board, root=Group((art, margin)))


def _rim_color(board: Drawing) -> Color:
    """Returns the commonest colour round the board's bleed, with its inks if the board states them."""
    from pnp.output.raster import rasterised

    with_bleed = Drawing(*board.box.grown(BLEED).size, Group((board.root,), translation(BLEED, BLEED)))
    (picture,) = rasterised([with_bleed], 25.4)
    width, height = picture.size
    rim = [(x, y) for x in range(1, width - 2) for y in (1, height - 3)]
    rim += [(x, y) for y in range(1, height - 2) for x in (1, width - 3)]
    commonest: Any = statistics.mode(picture.getpixel(point) for point in rim)
    fills = (leaf.fill for leaf, _ in leaves(board.root) if isinstance(leaf, Path) and isinstance(leaf.fill, Color))
    return next((color for color in (WHITE, *fills) if color.rgb == commonest), Color(commonest))


def sheet_die(size: Size, on_sheet: Sequence[Placed]) -> Die:
    """Returns the cuts and creases of a sheet. A tile is cut out as a rectangle, whatever the whole piece's shape."""
    cut: Outline = ()
    creases: Outline = ()
    for placed in on_sheet:
        drawing = placed.side.drawing
        if placed.tile:
            cut += rectangle(placed.box)
            creases += transformed(creases_within(drawing.creases, placed.tile.part), placed.transform)
        else:
            cut += transformed(drawing.die, placed.transform)
            creases += transformed(drawing.creases, placed.transform)
    return Die(*size, cut, creases)


def from_behind(die: Die) -> Die:
    """Returns the die as it lies on the sheet's back."""
    mirror = (-1, 0, 0, 1, die.width, 0)
    return replace(die, cuts=transformed(die.cuts, mirror), creases=transformed(die.creases, mirror))
