"""Where the cards lie on somebody's sheet: between its crop marks, else where its ink is."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from PIL import Image

from pnp.graphics.geometry import Box
from pnp.importing.finished.cards import Size
from pnp.importing.finished.pages import THIN, Page

# In mm: the shortest side of a card on a sheet, the widest gutter, and a corner's largest radius.
_SHORTEST = 12
_WIDEST_GUTTER = 25
_CORNER = 6
# In mm: how far off a mark may be, and an edge of ink.
_MARK_SLACK = 0.2
INK_SLACK = 0.45
_MOST_MARKS = 60


class Run(NamedTuple):
    """The cards along one side of the sheet."""

    start: float
    side: float
    gutter: float
    cards: int

    @property
    def end(self) -> float:
        return self.start + self.cards * (self.side + self.gutter) - self.gutter

    @property
    def starts(self) -> list[float]:
        return [self.start + index * (self.side + self.gutter) for index in range(self.cards)]


class Grid(NamedTuple):
    across: Run
    down: Run

    @property
    def size(self) -> Size:
        return self.across.side, self.down.side

    @property
    def cells(self) -> list[Box]:
        return [Box(x, y, *self.size) for y, x in product(self.down.starts, self.across.starts)]


class Sheet:
    def __init__(self, page: Page) -> None:
        self.page = page
        ink = page.ink()
        self.is_blank = not ink.getbbox()
        # The second is turned over, so that one function serves both directions.
        masks = ink, ink.transpose(Image.Transpose.TRANSPOSE)
        self.block = _block(masks, page.dots)
        self._gaps: list[list[tuple[float, float]]] = [[], []]
        self._ticks: list[list[float]] = [[], []]
        if self.block:
            blocks = self.block, Box(self.block.y, self.block.x, self.block.height, self.block.width)
            self._gaps = [_gaps(mask, block, page.dots) for mask, block in zip(masks, blocks, strict=True)]
            self._ticks = [_ticks(mask, block, page.dots) for mask, block in zip(masks, blocks, strict=True)]

    def by_marks(self, most: tuple[int, int]) -> list[Grid]:
        """The grids of up to that many columns and rows that have a mark for every cut, the largest first."""
        spans = [_spans(self.page.lines, axis) for axis in (0, 1)]
        drawn = product(*(list(_runs(sorted(spans[axis]), most[axis])) for axis in (0, 1)))
        grids = [grid for grid in map(Grid._make, drawn) if _stands_out(grid, spans)]
        grids = grids or list(
            map(Grid._make, product(*(list(_runs(self._ticks[axis], most[axis])) for axis in (0, 1))))
        )
        return sorted(filter(self._holds_block, grids), key=_worth, reverse=True)

    def _holds_block(self, grid: Grid) -> bool:
        """Cards would be lost if much ink lay outside."""
        if not self.block:
            return True
        return all(
            run.end - run.start > extent - max(run.side / 2, 2 * _CORNER)
            for run, extent in zip(grid, self.block[2:], strict=True)
        )

    def by_ink(self, most: tuple[int, int]) -> list[Grid]:
        """The ways to divide the inked block, the fullest first."""
        if not self.block:
            return []
        runs = [self._divisions(axis, most[axis]) for axis in (0, 1)]
        return list(map(Grid._make, product(*runs)))

    def _divisions(self, axis: int, most: int) -> list[Run]:
        assert self.block
        start = self.block[axis]
        extent = self.block[axis + 2]
        for cards, (first, last) in product(range(2 * most + 2, 1, -1), self._gaps[axis]):
            run = Run(start, (extent - (cards - 1) * (last - first)) / cards, last - first, cards)
            has_gaps = all(any(abs(at - end) <= INK_SLACK for _, end in self._gaps[axis]) for at in run.starts[1:])
            if has_gaps and run.side >= _SHORTEST and abs(start + run.side - first) <= INK_SLACK:
                return [run]
        return [Run(start, extent / cards, 0, cards) for cards in range(most, 0, -1) if extent / cards >= _SHORTEST]

    def like(self, other: Grid, most: tuple[int, int]) -> Grid | None:
        """Cards of the other's size and spacing, in the middle of the inked block, which may have bleed round it."""
        if not self.block:
            return None
        runs = []
        spares = []
        for axis, run in enumerate(other):
            start = self.block[axis]
            extent = self.block[axis + 2]
            cards = round((extent + run.gutter) / (run.side + run.gutter))
            spare = extent - run._replace(start=0, cards=cards).end
            if not 1 <= cards <= most[axis] or not -2 * INK_SLACK <= spare <= 2 * _CORNER:
                return None
            runs.append(run._replace(start=start + spare / 2, cards=cards))
            spares.append(spare)
        if abs(spares[0] - spares[1]) > INK_SLACK:
            # The paper's margin has cut some bleed off, so the cards lie where the other's do, or behind them.
            axis = spares.index(min(spares))
            run = runs[axis]
            starts = other[axis].starts
            starts += [self.page.box[axis + 2] - start - run.side for start in starts]
            nearest = min(starts, key=lambda start: abs(start - run.start))
            if abs(nearest - run.start) <= spares[axis] / 2:
                runs[axis] = run._replace(start=nearest)
        return Grid(*runs)


def _worth(grid: Grid) -> tuple[int, int, float]:
    reach = (grid.across.end - grid.across.start) + (grid.down.end - grid.down.start)
    return len(grid.cells), round(reach), sum(grid.size)


def _spans(lines: list[Box], axis: int) -> dict[float, tuple[float, float]]:
    """For each place along the axis, how far the lines that cross there reach. A ruler's ticks reach too little."""
    ends: dict[float, list[float]] = defaultdict(list)
    for line in (line for line in lines if not line[axis + 2]):
        ends[round(line[axis], 2)] += [line[1 - axis], line[1 - axis] + line[3 - axis]]
    spans = {at: (min(reach), max(reach)) for at, reach in ends.items() if max(reach) - min(reach) >= _SHORTEST}
    return dict(sorted(spans.items(), key=lambda pair: pair[1][0] - pair[1][1])[:_MOST_MARKS])


def _runs(marks: list[float], most: int) -> Iterator[Run]:
    """For each number of cards, the few longest runs that have a mark at every cut."""
    for cards in range(most, 0, -1):
        found = set()
        for first, last in combinations(marks, 2):
            whole = last - first
            sides = [at - first for at in marks if at - first < whole / cards - _MARK_SLACK] if cards > 1 else []
            for side in (side for side in [whole / cards, *sides] if side >= _SHORTEST):
                run = Run(first, side, (whole - cards * side) / max(1, cards - 1), cards)
                cuts = (start + reach for start in run.starts for reach in (0, side))
                if run.gutter <= _WIDEST_GUTTER and all(
                    any(abs(cut - at) <= _MARK_SLACK for at in marks) for cut in cuts
                ):
                    found.add(run)
        yield from sorted(found, key=lambda run: (run.start - run.end, -run.side))[:8]


def _stands_out(grid: Grid, spans: list[dict[float, tuple[float, float]]]) -> bool:
    """Marks reach past the cards, as lines that are part of a design don't."""
    return all(
        any(
            abs(at - cut) <= _MARK_SLACK and (low < other.start - THIN or high > other.end + THIN)
            for at, (low, high) in spans[axis].items()
        )
        for axis, (run, other) in enumerate((grid, grid[::-1]))
        for start in run.starts
        for cut in (start, start + run.side)
    )


def _block(masks: tuple[Image.Image, Image.Image], dots: float) -> Box | None:
    """The box round long strokes of ink: fills and outlines, but not a label, a tick or a lone rule."""
    stroke = b"\xff" * round(_SHORTEST * dots)
    rows: list[dict[int, tuple[int, int]]] = [{}, {}]
    for mask, found in zip(masks, rows, strict=True):
        pixels = mask.tobytes()
        width = mask.width
        for number in range(mask.height):
            row = pixels[number * width : (number + 1) * width]
            first = row.find(stroke)
            if first >= 0:
                found[number] = first, row.rfind(stroke) + len(stroke)
    extents = []
    for own, crossing in (rows[::-1], rows):
        if not crossing:
            return None
        low = min(first for first, _ in crossing.values())
        high = max(last for _, last in crossing.values())
        near = [at for at in own if low - _CORNER * dots / 1.5 <= at <= high + _CORNER * dots / 1.5]
        if not near:
            return None
        extents.append((min(near) / dots, (max(near) + 1) / dots))
    (left, right), (top, bottom) = extents
    return Box(left, top, right - left, bottom - top)


def _columns(mask: Image.Image, top: float, bottom: float, dots: float, least: int) -> bytes:
    """For each column of pixels, 1 if its mean between those heights is at least that."""
    band = mask.crop((0, round(top * dots), mask.width, max(round(bottom * dots), round(top * dots) + 1)))
    return band.resize((mask.width, 1), Image.Resampling.BOX).point(lambda level: int(level >= least)).tobytes()


def _gaps(mask: Image.Image, block: Box, dots: float) -> list[tuple[float, float]]:
    bare = re.finditer(rb"\x00+", _columns(mask, block.y, block.bottom, dots, 1))
    gaps = [(gap.start() / dots, gap.end() / dots) for gap in bare]
    return [(first, last) for first, last in gaps if block.x < first and last < block.right]


def _ticks(mask: Image.Image, block: Box, dots: float) -> list[float]:
    """Marks that are pixels, as on a flattened sheet: thin strokes both above the block and below it."""
    found: list[list[float]] = [[], []]
    for away in (0.5, 1.5, 2.5, 3.5):
        for ticks, top in zip(found, (block.y - away - 1.5, block.bottom + away), strict=True):
            strokes = re.finditer(rb"\x01+", _columns(mask, top, top + 1.5, dots, 240))
            ticks += [sum(one.span()) / 2 / dots for one in strokes if len(one[0]) <= THIN * dots]
    return sorted({at for at in found[0] if any(abs(at - other) <= _MARK_SLACK for other in found[1])})[:_MOST_MARKS]
