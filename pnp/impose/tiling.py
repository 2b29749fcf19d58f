"""A piece too big for the paper, divided among the fewest sheets."""

import math
from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from pnp.graphics.color import WHITE
from pnp.graphics.drawing import Drawing, Node, Path
from pnp.graphics.geometry import Box, Segment, polygon, polyline, transformed
from pnp.impose.marks import FOLD_LINE, HAIRLINE
from pnp.impose.packing import rooms
from pnp.impose.sheets import Placed, Printer, Side, Tile

# The strip on a tile's right and bottom edges that the next tile is glued over: the usual, and the least.
_OVERLAPS = (8.0, 5.0)
_JOIN_MARK = 2.2
# Between the bleeds of two tiles on one sheet, for their crop marks.
_MARK_ROOM = 4.0


class _Plan(NamedTuple):
    xs: list[float]
    ys: list[float]
    room: Box
    turn: int
    overlap: float


class _Grid(NamedTuple):
    """The places for tiles on a sheet."""

    columns: int
    rows: int
    step_across: float
    step_down: float
    turn: int


def _best_plan(drawing: Drawing, seams: tuple[Sequence[float], Sequence[float]], printer: Printer) -> _Plan:
    """Chooses the tiling with the fewest sheets, then the fewest seams through cells, then the most overlap."""
    plans = []
    for overlap, room, turn in product(_OVERLAPS, rooms(printer.printable, printer.outer_bleed, False), (0, 90)):
        across, down = (room.height, room.width) if turn else (room.width, room.height)
        xs, ys = cuts(drawing.width, across, overlap, seams[0]), cuts(drawing.height, down, overlap, seams[1])
        plans.append(_Plan(xs, ys, room, turn, overlap))

    def cost(plan: _Plan) -> tuple[int, int]:
        missed = sum(
            cut not in good for along, good in zip(plan[:2], seams, strict=True) if good for cut in along[1:-1]
        )
        return (len(plan.xs) - 1) * (len(plan.ys) - 1), missed

    return min(plans, key=cost)


def tiles(side: Side, seams: tuple[Sequence[float], Sequence[float]], printer: Printer) -> list[Placed]:
    """Divides the piece into tiles, row by row. Each is placed as if it had a sheet to itself."""
    drawing, bleed = side.drawing, printer.outer_bleed
    xs, ys, room, turn, overlap = _best_plan(drawing, seams, printer)
    found = []
    for row, (top, bottom) in enumerate(pairwise(ys)):
        for column, (left, right) in enumerate(pairwise(xs)):
            own = Box(left, top, right - left, bottom - top)
            part = Box(
                left, top, min(right + overlap, drawing.width) - left, min(bottom + overlap, drawing.height) - top
            )
            width, height = (part.height, part.width) if turn else (part.width, part.height)
            box = Box(room.center[0] - width / 2, room.center[1] - height / 2, width, height)
            found.append(
                Placed(side, box, box.grown(bleed), turn, Tile(column, row, len(xs) - 1, len(ys) - 1, own, part))
            )
    return found


def on_shared_sheets(placed: Sequence[Placed], printer: Printer) -> list[list[Placed]]:
    """The tiles of each sheet, in their order. Small ones share a sheet, row by row."""
    bleed = printer.outer_bleed
    gap = 2 * bleed + _MARK_ROOM
    parts = [one.tile.part for one in placed if one.tile]
    upright = max(part.width for part in parts), max(part.height for part in parts)
    grids = []
    for room, turn in product(rooms(printer.printable, bleed, needs_bleed=True), (0, 90)):
        width, height = upright[::-1] if turn else upright
        columns, rows = int((room.width + gap) // (width + gap)), int((room.height + gap) // (height + gap))
        grids.append(_Grid(columns, rows, width + gap, height + gap, turn))
    grid = max(grids, key=lambda one: one.columns * one.rows)
    per_sheet = grid.columns * grid.rows
    if per_sheet < 2:
        return [[one] for one in placed]
    left = printer.printable.center[0] - (grid.columns * grid.step_across - gap) / 2
    top = printer.printable.center[1] - (grid.rows * grid.step_down - gap) / 2
    moved = []
    for number, (one, part) in enumerate(zip(placed, parts, strict=True)):
        row, column = divmod(number % per_sheet, grid.columns)
        size = (part.height, part.width) if grid.turn else (part.width, part.height)
        box = Box(left + column * grid.step_across, top + row * grid.step_down, *size)
        moved.append(one._replace(box=box, inked=box.grown(bleed), rotation=grid.turn))
    return [moved[start : start + per_sheet] for start in range(0, len(moved), per_sheet)]


def margin_that_fits(drawing: Drawing, printer: Printer) -> float:
    """The widest margin, to a tenth of a mm, with which the piece would need no tiles. It may be negative."""
    sides = sorted([drawing.width, drawing.height])
    spare = min(paper - side for paper, side in zip(sorted(printer.paper), sides, strict=True))
    return math.floor(spare / 2 * 10 + 1e-6) / 10


def cuts(length: float, room: float, overlap: float, seams: Sequence[float]) -> list[float]:
    """Where to divide a length evenly, with both ends. Cuts fall on seams if that takes no more tiles."""
    step = room - overlap
    count = max(1, math.ceil((length - overlap) / step - 1e-9))

    def tiles_from(start: float) -> float:
        number = 1
        while length - start > room + 1e-6:
            if not (within := [seam for seam in seams if start < seam <= start + step + 1e-6]):
                return math.inf
            start, number = max(within), number + 1
        return number

    if tiles_from(0) > count:
        return [*((length - overlap) * index / count for index in range(count)), length]
    chosen = [0.0]
    for left in range(count - 1, 0, -1):
        even = chosen[-1] + (length - chosen[-1]) / (left + 1)
        possible = [
            seam for seam in seams if chosen[-1] < seam <= chosen[-1] + step + 1e-6 and tiles_from(seam) <= left
        ]
        chosen.append(min(possible, key=lambda seam: abs(seam - even)))
    return [*chosen, length]


def joining_marks(placed: Placed) -> list[Node]:
    """A dashed line where the next tile's edge goes, and arrowheads that point at it. That tile covers both."""
    assert placed.tile
    own, part = placed.tile.own, placed.tile.part
    lines: list[Segment] = []
    heads: list[Segment] = []
    if part.right > own.right + 1e-6:
        x = own.right + 0.15
        lines += polyline([(x, part.y), (x, part.bottom)])
        for y in (own.y + own.height * share for share in (0.15, 0.5, 0.85)):
            heads += polygon([(x, y), (x + 2 * _JOIN_MARK, y - _JOIN_MARK), (x + 2 * _JOIN_MARK, y + _JOIN_MARK)])
    if part.bottom > own.bottom + 1e-6:
        y = own.bottom + 0.15
        lines += polyline([(part.x, y), (part.right, y)])
        for x in (own.x + own.width * share for share in (0.15, 0.5, 0.85)):
            heads += polygon([(x, y), (x - _JOIN_MARK, y + 2 * _JOIN_MARK), (x + _JOIN_MARK, y + 2 * _JOIN_MARK)])
    marks: list[Node] = []
    if lines:
        marks.append(Path(transformed(tuple(lines), placed.transform), None, FOLD_LINE._replace(color=HAIRLINE.color)))
        marks.append(Path(transformed(tuple(heads), placed.transform), WHITE, HAIRLINE._replace(width=0.25)))
    return marks
