"""Where the cards lie on somebody's sheet: between its crop marks, else where its ink is. Lengths are in mm."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from PIL import Image

from pnp.core.records import Entity, Record, field, replace
from pnp.graphics.geometry import Box, Size
from pnp.importing.finished import ink
from pnp.importing.finished.cards import GridShape
from pnp.importing.finished.ink import INK_SLACK, LARGEST_CORNER, MARK_SLACK, MOST_MARKS, SHORTEST_SIDE, Interval
from pnp.importing.finished.pages import THIN, PdfPage

_WIDEST_GUTTER = 25
_RUNS_TRIED = 8


class CardRun(Record):
    """The cards along one side of the sheet."""

    start: float
    # The length of one card.
    side: float
    gutter: float
    cards: int

    @property
    def length(self) -> float:
        return self.cards * (self.side + self.gutter) - self.gutter

    @property
    def end(self) -> float:
        return self.start + self.length

    @property
    def starts(self) -> list[float]:
        return [self.start + index * (self.side + self.gutter) for index in range(self.cards)]

    @property
    def cuts(self) -> list[float]:
        return [*self.starts, *(start + self.side for start in self.starts)]


class CardGrid(NamedTuple):
    across: CardRun
    down: CardRun

    @property
    def size(self) -> Size:
        """The size of one card."""
        return Size(self.across.side, self.down.side)

    @property
    def cells(self) -> list[Box]:
        return [Box(x, y, *self.size) for y, x in product(self.down.starts, self.across.starts)]


class _SheetAxis(Entity):
    """What a sheet shows along one direction: across it, or down it."""

    page_length: float
    # For each position at which drawn lines cross this direction, how far they reach in the other.
    lines: dict[float, Interval]
    # The part that the cards' ink covers, the bare strips in that, and the crop marks that are only pixels.
    block: Interval | None = None
    gaps: list[Interval] = field(default_factory=list)
    ticks: list[float] = field(default_factory=list)

    def read_ink(self, mask: Image.Image, block: Interval, block_height: Interval, dots: float) -> None:
        self.block = block
        self.gaps = ink.gaps_in(mask, block, block_height, dots)
        self.ticks = ink.ticks_round(mask, block_height, dots)

    def is_covered_by(self, run: CardRun) -> bool:
        """Says whether the run covers nearly all the ink. Otherwise cards would be lost."""
        return not self.block or run.length > self.block.length - max(run.side / 2, 2 * LARGEST_CORNER)

    def has_crop_marks(self, run: CardRun, crossing: CardRun) -> bool:
        """Says whether a line at each cut reaches past the cards, as lines that are part of a design don't."""
        marks = [
            position
            for position, reach in self.lines.items()
            if reach.start < crossing.start - THIN or reach.end > crossing.end + THIN
        ]
        return all(ink.is_marked(cut, marks) for cut in run.cuts)

    def divisions(self, most: int) -> list[CardRun]:
        """Returns the run that the gaps show, or else each way to divide the block evenly, the fullest first."""
        if not self.block:
            return []
        start = self.block.start
        length = self.block.length
        # More cards than were asked for are tried too, so that a wrong --grid is noticed.
        for cards, gap in product(range(2 * most + 2, 1, -1), self.gaps):
            side = (length - (cards - 1) * gap.length) / cards
            run = CardRun(start, side, gap.length, cards)
            ends_at_gap = abs(start + side - gap.start) <= INK_SLACK
            if side >= SHORTEST_SIDE and ends_at_gap and all(map(self._has_gap_before, run.starts[1:])):
                return [run]
        runs = [CardRun(start, length / cards, 0, cards) for cards in range(most, 0, -1)]
        return [run for run in runs if run.side >= SHORTEST_SIDE]

    def _has_gap_before(self, position: float) -> bool:
        return any(abs(position - gap.end) <= INK_SLACK for gap in self.gaps)

    def run_like(self, model: CardRun, most: int) -> CardRun | None:
        """Returns cards of the model's size and spacing in the middle of the block, or None if they don't fit it."""
        if not self.block:
            return None
        cards = round((self.block.length + model.gutter) / (model.side + model.gutter))
        run = replace(model, cards=cards)
        spare = self.spare_round(run)
        if not 1 <= cards <= most or not -2 * INK_SLACK <= spare <= 2 * LARGEST_CORNER:
            return None
        return replace(run, start=self.block.start + spare / 2)

    def spare_round(self, run: CardRun) -> float:
        """Returns how much longer the block is than the run. That much may be bleed."""
        assert self.block
        return self.block.length - run.length

    def aligned(self, run: CardRun, model: CardRun) -> CardRun:
        """Returns the run moved onto one of the model's cards, or that card's back, if it is within the bleed."""
        mirrored_starts = [self.page_length - start - run.side for start in model.starts]
        nearest = min(model.starts + mirrored_starts, key=lambda start: abs(start - run.start))
        if abs(nearest - run.start) <= self.spare_round(run) / 2:
            return replace(run, start=nearest)
        return run


class ScannedSheet:
    """A page that may hold a grid of cards. In each method, `most` is the most columns and rows to look for."""

    def __init__(self, page: PdfPage) -> None:
        self.page = page
        upright_lines = [(line.x, Interval(line.y, line.bottom)) for line in page.lines if not line.width]
        level_lines = [(line.y, Interval(line.x, line.right)) for line in page.lines if not line.height]
        self._across = _SheetAxis(page.box.width, _reaches(upright_lines))
        self._down = _SheetAxis(page.box.height, _reaches(level_lines))

        mask = page.ink()
        transposed_mask = mask.transpose(Image.Transpose.TRANSPOSE)
        level_strokes = ink.long_strokes(mask, page.dots)
        upright_strokes = ink.long_strokes(transposed_mask, page.dots)
        block_across = ink.block_extent(level_strokes, upright_strokes, page.dots)
        block_down = ink.block_extent(upright_strokes, level_strokes, page.dots)
        if block_across and block_down:
            self._across.read_ink(mask, block_across, block_down, page.dots)
            self._down.read_ink(transposed_mask, block_down, block_across, page.dots)

    def by_marks(self, most: GridShape) -> list[CardGrid]:
        """Returns the grids that have a mark for every cut, the largest first."""
        on_lines = _grids_on(sorted(self._across.lines), sorted(self._down.lines), most)
        grids = [grid for grid in on_lines if self._has_crop_marks(grid)]
        if not grids:
            grids = _grids_on(self._across.ticks, self._down.ticks, most)
        return sorted(filter(self._covers_block, grids), key=_largeness, reverse=True)

    def _has_crop_marks(self, grid: CardGrid) -> bool:
        return self._across.has_crop_marks(grid.across, grid.down) and self._down.has_crop_marks(grid.down, grid.across)

    def _covers_block(self, grid: CardGrid) -> bool:
        return self._across.is_covered_by(grid.across) and self._down.is_covered_by(grid.down)

    def by_ink(self, most: GridShape) -> list[CardGrid]:
        """Returns the ways to divide the inked block, the fullest first."""
        runs = product(self._across.divisions(most.columns), self._down.divisions(most.rows))
        return [CardGrid(across, down) for across, down in runs]

    def like(self, model: CardGrid, most: GridShape) -> CardGrid | None:
        """Returns cards of the model's size and spacing in the middle of the inked block, which may include bleed."""
        across = self._across.run_like(model.across, most.columns)
        down = self._down.run_like(model.down, most.rows)
        if not across or not down:
            return None
        # Where there is less bleed one way, the paper's margin has cut some off, and the middle is no guide.
        more_across = self._across.spare_round(across) - self._down.spare_round(down)
        if more_across < -INK_SLACK:
            across = self._across.aligned(across, model.across)
        elif more_across > INK_SLACK:
            down = self._down.aligned(down, model.down)
        return CardGrid(across, down)


def _largeness(grid: CardGrid) -> tuple[int, int, float]:
    """Ranks a grid by its number of cards, then by how far it reaches, and then by the size of a card."""
    return len(grid.cells), round(grid.across.length + grid.down.length), sum(grid.size)


def _reaches(lines: list[tuple[float, Interval]]) -> dict[float, Interval]:
    """Returns how far the lines at each position reach together. A ruler's ticks reach too little, and are dropped."""
    ends: dict[float, list[float]] = defaultdict(list)
    for position, line in lines:
        ends[round(position, 2)] += [line.start, line.end]
    reaches = {position: Interval(min(points), max(points)) for position, points in ends.items()}
    positions = [position for position, reach in reaches.items() if reach.length >= SHORTEST_SIDE]
    positions.sort(key=lambda position: -reaches[position].length)
    return {position: reaches[position] for position in positions[:MOST_MARKS]}


def _grids_on(marks_across: list[float], marks_down: list[float], most: GridShape) -> list[CardGrid]:
    runs = product(_likely_runs(marks_across, most.columns), _likely_runs(marks_down, most.rows))
    return [CardGrid(across, down) for across, down in runs]


def _likely_runs(marks: list[float], most: int) -> Iterator[CardRun]:
    """Yields for each number of cards the few longest runs that have a mark at every cut."""
    for cards in range(most, 0, -1):
        runs = set()
        for run in _runs_between(marks, cards):
            is_plausible = run.side >= SHORTEST_SIDE and run.gutter <= _WIDEST_GUTTER
            if is_plausible and all(ink.is_marked(cut, marks) for cut in run.cuts):
                runs.add(run)
        yield from sorted(runs, key=lambda run: (run.start - run.end, -run.side))[:_RUNS_TRIED]


def _runs_between(marks: list[float], cards: int) -> Iterator[CardRun]:
    """Yields the runs from one mark to another: of cards that touch, and of cards whose first ends at a mark."""
    for first, last in combinations(marks, 2):
        length = last - first
        touching_side = length / cards
        sides = [touching_side]
        if cards > 1:
            sides += [mark - first for mark in marks if 0 < mark - first < touching_side - MARK_SLACK]
        for side in sides:
            gutter = (length - cards * side) / max(1, cards - 1)
            yield CardRun(first, side, gutter, cards)
