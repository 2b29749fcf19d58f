"""A board is places with neighbours. A grid, a map and a track are three ways to make them."""

import heapq
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from pnp.core.findings import Place
from pnp.core.records import Record
from pnp.graphics.geometry import Box, Outline, Size
from pnp.model.grid import Grid
from pnp.source.values import Text

# The mm between the seams that are offered in a gap between places.
_GAP_STEP = 2.0
# In mm: a seam may run between places that overlap by no more than this.
_TOUCHING = 0.02


class Link(Record):
    """A way between two places, which are named by their ids. It leads both ways."""

    start: str
    end: str
    # In steps.
    length: int
    # From the edge of one place to the edge of the other, in the board's mm.
    path: Outline
    # The row of the table of links that it comes from.
    fields: Mapping[str, Any]
    place: Place


class Neighbour(Record):
    place: str
    steps: int


class Seams(NamedTuple):
    """Where a board may be cut into tiles: distances from its left edge, and from its top."""

    across: list[float]
    down: list[float]


class Board(Record, eq=False, dict=True):
    """The places of a board, and the ways between them. A place is known by the id of its item."""

    place_size: Size
    # The edge of one place, with its box at the origin.
    place_outline: Outline
    boxes: Mapping[str, Box]
    # The layout of each place.
    face: Text | None
    # A grid's cells are the places, in the same order, and need no links.
    grid: Grid | None = None
    links: tuple[Link, ...] = ()
    link_face: Text | None = None
    # What `links` names, if it names anything: a table or a file.
    link_table: str = ""
    # Of the whole board. A grid needs none, since it may lie on a page.
    size: Size | None = None

    def neighbours(self, place: str, diagonals: bool = False) -> list[Neighbour]:
        """Returns a neighbour for each way out of the place. Only a grid of squares has `diagonals`."""
        if self.grid is None:
            return self._linked[place]
        near = self.grid.around(*self.cell_of[place], diagonals)
        return [Neighbour(self.place_at[cell], 1) for cell in near if cell in self.place_at]

    def around(self, place: str, diagonals: bool = False) -> list[str]:
        """Returns the neighbouring places, each once however many links lead to it."""
        return list(dict.fromkeys(neighbour.place for neighbour in self.neighbours(place, diagonals)))

    def steps_to(self, goals: Collection[str], passable: Collection[str], diagonals: bool = False) -> dict[str, int]:
        """Returns the fewest steps from each place to the nearest goal, going through `passable` places only."""
        steps: dict[str, int] = {}
        waiting = sorted((0, goal) for goal in goals)
        while waiting:
            distance, place = heapq.heappop(waiting)
            if place in steps:
                continue
            steps[place] = distance
            if distance == 0 or place in passable:
                for neighbour in self.neighbours(place, diagonals):
                    heapq.heappush(waiting, (distance + neighbour.steps, neighbour.place))
        return steps

    def describe(self, place: str) -> str:
        """Returns the place as a message names it."""
        if self.grid is None:
            return f"'{place}'"
        row, column = self.cell_of[place]
        return f"row {row}, column {column}"

    def seams(self) -> Seams:
        """Returns where straight cuts cross the fewest places."""
        if self.grid:
            return Seams(*self.grid.seams())
        assert self.size
        across = _gaps([(box.x, box.right) for box in self.boxes.values()], self.size.width)
        down = _gaps([(box.y, box.bottom) for box in self.boxes.values()], self.size.height)
        return Seams(across, down)

    @cached_property
    def cell_of(self) -> dict[str, tuple[int, int]]:
        """Each place's row and column. It is empty unless the board is a grid."""
        return dict(zip(self.boxes, self.grid.cells, strict=True)) if self.grid else {}

    @cached_property
    def number_of(self) -> dict[str, int]:
        """Each place's number, from 1."""
        return {place: number for number, place in enumerate(self.boxes, 1)}

    @cached_property
    def place_at(self) -> dict[tuple[int, int], str]:
        return {cell: place for place, cell in self.cell_of.items()}

    @cached_property
    def _linked(self) -> dict[str, list[Neighbour]]:
        linked: dict[str, list[Neighbour]] = {place: [] for place in self.boxes}
        for link in self.links:
            linked[link.start].append(Neighbour(link.end, link.length))
            linked[link.end].append(Neighbour(link.start, link.length))
        return linked


def _gaps(spans: list[tuple[float, float]], length: float) -> list[float]:
    """Returns a position every few mm along the length, wherever no span covers it."""
    positions: list[float] = []
    reached = 0.0
    for start, end in [*sorted(spans), (length, length)]:
        if start >= reached - _TOUCHING:
            count = max(1, int((start - reached) / _GAP_STEP))
            positions += [reached + (start - reached) * (index + 0.5) / count for index in range(count)]
        reached = max(reached, end)
    return positions
