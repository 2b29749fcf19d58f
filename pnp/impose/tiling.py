"""A piece too big for the paper, divided among the fewest sheets."""

import math
from collections.abc import Sequence
from itertools import pairwise, product

from pnp.core.records import Record, replace
from pnp.graphics.color import WHITE
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Point, Segment, Size, polygon, polyline, transformed
from pnp.graphics.nodes import Node, Path
from pnp.impose.lattices import ROUNDING
from pnp.impose.marks import HAIRLINE
from pnp.impose.packing import rooms
from pnp.impose.sheets import Divisions, Placed, Printer, Side, Tile

# The strip on a tile's right and bottom edges that the next tile is glued over: the usual, and the least.
_OVERLAPS = (8.0, 5.0)
# In mm: half an arrowhead's length, and how far the line to glue to lies inside the strip.
_ARROW = 2.2
_LINE_INSET = 0.15
# Where the arrowheads are, as shares of a tile's edge.
_ARROW_SHARES = (0.15, 0.5, 0.85)
# Between the bleeds of two tiles on one sheet, for their crop marks.
_MARK_ROOM = 4.0
_LINE_TO_GLUE_TO = HAIRLINE._replace(width=0.2, dash=(2, 1.5))


class _TilePlan(Record):
    """A way to divide a piece. `xs` and `ys` are where it is cut, with both its edges."""

    xs: list[float]
    ys: list[float]
    room: Box
    rotation: int
    overlap: float

    @property
    def columns(self) -> int:
        return len(self.xs) - 1

    @property
    def rows(self) -> int:
        return len(self.ys) - 1


class _TileGrid(Record):
    """The places for tiles on a sheet. `step` is a tile's size with the gap to the next."""

    columns: int
    rows: int
    step: Size
    rotation: int

    @property
    def per_sheet(self) -> int:
        return self.columns * self.rows


def tiles(side: Side, seams: Divisions, printer: Printer) -> list[Placed]:
    """Divides the piece into tiles, row by row. Each is placed as if it had a sheet to itself."""
    drawing = side.drawing
    plan = _best_plan(drawing, seams, printer)
    placed = []
    for row, (top, bottom) in enumerate(pairwise(plan.ys)):
        for column, (left, right) in enumerate(pairwise(plan.xs)):
            visible = Box.between(left, top, right, bottom)
            printed_right = min(right + plan.overlap, drawing.width)
            printed_bottom = min(bottom + plan.overlap, drawing.height)
            part = Box.between(left, top, printed_right, printed_bottom)
            tile = Tile(column, row, plan.columns, plan.rows, visible, part)
            box = Box.around(plan.room.center, _rotated(part.size, plan.rotation))
            placed.append(Placed(side, box, box.grown(printer.outer_bleed), plan.rotation, tile))
    return placed


def _rotated(size: Size, rotation: int) -> Size:
    return size.turned if rotation else size


def _best_plan(drawing: Drawing, seams: Divisions, printer: Printer) -> _TilePlan:
    """Chooses the tiling with the fewest sheets, then the fewest cuts through cells, then the most overlap."""
    all_rooms = rooms(printer.printable, printer.outer_bleed, needs_bleed=False)
    plans = []
    for overlap, room, rotation in product(_OVERLAPS, all_rooms, (0, 90)):
        largest_tile = _rotated(room.size, rotation)
        xs = cuts(drawing.width, largest_tile.width, overlap, seams.xs)
        ys = cuts(drawing.height, largest_tile.height, overlap, seams.ys)
        plans.append(_TilePlan(xs, ys, room, rotation, overlap))

    def cost(plan: _TilePlan) -> tuple[int, int]:
        return plan.columns * plan.rows, _count_off_seams(plan.xs, seams.xs) + _count_off_seams(plan.ys, seams.ys)

    return min(plans, key=cost)


def _count_off_seams(positions: list[float], seams: Sequence[float]) -> int:
    """Counts the inner cuts that miss the seams. A piece with no seams may be cut anywhere."""
    if not seams:
        return 0
    return sum(position not in seams for position in positions[1:-1])


def on_shared_sheets(placed: Sequence[Placed], printer: Printer) -> list[list[Placed]]:
    """Returns the tiles of each sheet, in their order. Small ones share a sheet, row by row."""
    bleed = printer.outer_bleed
    gap = 2 * bleed + _MARK_ROOM
    sizes = [tile.tile.part.size for tile in placed if tile.tile]
    largest = Size(max(size.width for size in sizes), max(size.height for size in sizes))
    grid = _fullest_grid(largest, gap, printer)
    if grid.per_sheet < 2:
        return [[tile] for tile in placed]
    block_size = Size(grid.columns * grid.step.width - gap, grid.rows * grid.step.height - gap)
    origin = Box.around(printer.printable.center, block_size).origin
    moved = []
    for number, (tile, size) in enumerate(zip(placed, sizes, strict=True)):
        row, column = divmod(number % grid.per_sheet, grid.columns)
        corner = origin.moved(column * grid.step.width, row * grid.step.height)
        box = Box(*corner, *_rotated(size, grid.rotation))
        moved.append(replace(tile, box=box, inked=box.grown(bleed), rotation=grid.rotation))
    return [moved[start : start + grid.per_sheet] for start in range(0, len(moved), grid.per_sheet)]


def _fullest_grid(tile_size: Size, gap: float, printer: Printer) -> _TileGrid:
    grids = []
    for room, rotation in product(rooms(printer.printable, printer.outer_bleed, needs_bleed=True), (0, 90)):
        width, height = _rotated(tile_size, rotation)
        step = Size(width + gap, height + gap)
        columns = int((room.width + gap) // step.width)
        rows = int((room.height + gap) // step.height)
        grids.append(_TileGrid(columns, rows, step, rotation))
    return max(grids, key=lambda grid: grid.per_sheet)


def margin_that_fits(drawing: Drawing, printer: Printer) -> float:
    """Returns the widest margin, to a tenth of a mm, with which the piece would need no tiles. It may be negative."""
    spare = min(printer.paper.shorter - drawing.size.shorter, printer.paper.longer - drawing.size.longer)
    return math.floor(spare / 2 * 10 + ROUNDING) / 10


def cuts(length: float, room: float, overlap: float, seams: Sequence[float]) -> list[float]:
    """Returns where to divide a length evenly, with both ends. Cuts fall on seams if that takes no more tiles."""
    step = room - overlap
    count = max(1, math.ceil((length - overlap) / step - 1e-9))

    def seams_in_reach(start: float) -> list[float]:
        return [seam for seam in seams if start < seam <= start + step + ROUNDING]

    def tiles_needed_from(start: float) -> float:
        """Counts the tiles for the rest of the length, if each ends on a seam."""
        needed = 1
        while length - start > room + ROUNDING:
            reachable = seams_in_reach(start)
            if not reachable:
                return math.inf
            start = max(reachable)
            needed += 1
        return needed

    if tiles_needed_from(0) > count:
        starts = [(length - overlap) * index / count for index in range(count)]
        return [*starts, length]
    starts = [0.0]
    for tiles_after in range(count - 1, 0, -1):
        start = starts[-1]
        even_cut = start + (length - start) / (tiles_after + 1)
        possible = [seam for seam in seams_in_reach(start) if tiles_needed_from(seam) <= tiles_after]
        starts.append(min(possible, key=lambda seam: abs(seam - even_cut)))
    return [*starts, length]


def joining_marks(placed: Placed) -> list[Node]:
    """Returns a dashed line where the next tile's edge goes, and arrowheads that point at it. That tile covers both."""
    assert placed.tile
    visible = placed.tile.visible
    part = placed.tile.part
    lines: list[Segment] = []
    arrows: list[Segment] = []
    if part.right > visible.right + ROUNDING:
        x = visible.right + _LINE_INSET
        lines += polyline([(x, part.y), (x, part.bottom)])
        for share in _ARROW_SHARES:
            tip = Point(x, visible.y + visible.height * share)
            arrows += polygon([tip, tip.moved(2 * _ARROW, -_ARROW), tip.moved(2 * _ARROW, _ARROW)])
    if part.bottom > visible.bottom + ROUNDING:
        y = visible.bottom + _LINE_INSET
        lines += polyline([(part.x, y), (part.right, y)])
        for share in _ARROW_SHARES:
            tip = Point(visible.x + visible.width * share, y)
            arrows += polygon([tip, tip.moved(-_ARROW, 2 * _ARROW), tip.moved(_ARROW, 2 * _ARROW)])
    if not lines:
        return []
    return [
        Path(transformed(tuple(lines), placed.transform), None, _LINE_TO_GLUE_TO),
        Path(transformed(tuple(arrows), placed.transform), WHITE, HAIRLINE._replace(width=0.25)),
    ]
