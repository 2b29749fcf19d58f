"""What is done to a piece after printing: cutting, creasing, and wrapping round a board."""

from collections.abc import Sequence
from dataclasses import replace

from pnp.core.units import BLEED
from pnp.graphics.color import WHITE, Color
from pnp.graphics.drawing import Die, Drawing
from pnp.graphics.geometry import polyline, rectangle, transformed, translation
from pnp.graphics.measuring import leaves
from pnp.graphics.nodes import Group, Path
from pnp.impose.sheets import Placed, Side
from pnp.impose.standees import folds
from pnp.impose.tiling import cuts

# What folds over a board's edge and under it.
WRAP = 15.0
_LARGEST_PANEL = 300


def die_of(side: Side) -> Die:
    return Die(side.drawing.width, side.drawing.height, side.drawing.die, folds(side) if side.panels else ())


def board_folds(board: Drawing, seams: tuple[Sequence[float], Sequence[float]]) -> tuple[list[float], list[float]]:
    """Where it folds to fit a box, between cells if it can."""
    return cuts(board.width, _LARGEST_PANEL, 0, seams[0])[1:-1], cuts(board.height, _LARGEST_PANEL, 0, seams[1])[1:-1]


def board_die(board: Drawing, xs: list[float], ys: list[float]) -> Die:
    """The sheet is cut outside the wrap, and creased at the board's edge and its folds."""
    lines = [[(x, 0), (x, board.height)] for x in xs] + [[(0, y), (board.width, y)] for y in ys]
    creases = (*board.cut, *(segment for line in lines for segment in polyline(line)))
    return Die(board.width, board.height, rectangle(board.box.grown(WRAP)), creases)


def wrapped(board: Drawing) -> Drawing:
    """Extends the board over the wrap, in the commonest colour of its bleed."""
    from pnp.output.raster import rasterised

    whole = board.box.grown(BLEED)
    (picture,) = rasterised([Drawing(whole.width, whole.height, Group((board.root,), translation(BLEED, BLEED)))], 25.4)
    width, height = picture.size
    rim = [picture.getpixel((x, y)) for x in range(1, width - 2) for y in (1, height - 3)]
    rim += [picture.getpixel((x, y)) for y in range(1, height - 2) for x in (1, width - 3)]
    commonest = max(dict.fromkeys(rim), key=rim.count)
    used = (leaf.fill for leaf, _ in leaves(board.root) if isinstance(leaf, Path) and isinstance(leaf.fill, Color))
    rim_color = next((color for color in (WHITE, *used) if color.rgb == commonest), None) or Color(commonest)  # type: ignore[arg-type]
    margin = Path(
        (*rectangle(board.box.grown(WRAP + BLEED)), *rectangle(board.box.grown(BLEED - 0.3))), rim_color, even_odd=True
    )
    return replace(board, root=Group((Group((board.root,), clip=rectangle(whole)), margin)))


def bound(pages: Sequence[Drawing], gutter: float) -> list[Drawing]:
    """Pages moved away from the spine, and blank ones added up to whole folded sheets."""
    moved = [
        replace(page, root=Group((page.root,), translation(-gutter if index % 2 else gutter, 0)))
        for index, page in enumerate(pages)
    ]
    return moved + [replace(pages[0], root=Group(()))] * (-len(pages) % 4)


def sheet_die(size: tuple[float, float], placed: Sequence[Placed]) -> Die:
    dies = [(die_of(one.side), one.transform) for one in placed]
    cut = tuple(segment for die, matrix in dies for segment in transformed(die.cuts, matrix))
    return Die(*size, cut, tuple(segment for die, matrix in dies for segment in transformed(die.creases, matrix)))


def from_behind(die: Die) -> Die:
    mirror = (-1, 0, 0, 1, die.width, 0)
    return die._replace(cuts=transformed(die.cuts, mirror), creases=transformed(die.creases, mirror))
