"""The geometry of a square or hex grid. Rows and columns count from 1, from the top left."""

from collections.abc import Collection, Iterator

from pnp.core.records import Record
from pnp.graphics.geometry import Box, Outline, Point, enclosing, hexagon, rectangle
from pnp.source.tables.sheets import column_name
from pnp.source.values import Text

Cell = tuple[int, int]
SHAPES = ("square", "hex", "hex-flat")


class Grid(Record, eq=False):
    shape: str
    width: float
    height: float
    origin: Point
    # Of hexes: whether the even rows go half a cell right (or the even columns down), rather than the odd ones.
    shifts_even: bool
    face: Text | None
    cells: tuple[Cell, ...]

    def box(self, row: int, column: int) -> Box:
        # Both are measured in cells. Hexes interlock, so their lines are three quarters of a cell apart.
        across = float(column - 1)
        down = float(row - 1)
        if self.shape == "hex":
            across += self._shift(row) / 2
            down *= 0.75
        elif self.shape == "hex-flat":
            across *= 0.75
            down += self._shift(column) / 2
        left, top = self.origin
        return Box(left + across * self.width, top + down * self.height, self.width, self.height)

    def _shift(self, line: int) -> int:
        """Returns 1 if this row or column of hexes is shifted by half a cell, and otherwise 0."""
        return int((line % 2 == 0) == self.shifts_even)

    def outline(self, box: Box) -> Outline:
        return rectangle(box) if self.shape == "square" else hexagon(box)

    def extent(self, cells: Collection[Cell] = ()) -> Box:
        return enclosing(corner for cell in cells or self.cells for corner in self.box(*cell).corners)

    def around(self, row: int, column: int, diagonals: bool = False) -> Iterator[Cell]:
        """Yields the places next to a cell, whether or not the board has cells there."""
        yield from ((row, column - 1), (row, column + 1), (row - 1, column), (row + 1, column))
        corners = [(down, across) for down in (-1, 1) for across in (-1, 1)]
        if self.shape == "hex":
            corners = [step for step in corners if step[1] == 2 * self._shift(row) - 1]
        elif self.shape == "hex-flat":
            corners = [step for step in corners if step[0] == 2 * self._shift(column) - 1]
        if diagonals or self.shape != "square":
            yield from ((row + down, column + across) for down, across in corners)

    def seams(self) -> tuple[list[float], list[float]]:
        """Returns where straight cuts do least harm: between squares, along hexes' flats or through their tips."""
        boxes = [self.box(*cell) for cell in self.cells]
        tip_across = self.width / 8 if self.shape == "hex-flat" else 0
        tip_down = self.height / 8 if self.shape == "hex" else 0
        across = {round(x, 6) for box in boxes for x in (box.x + tip_across, box.right - tip_across)}
        down = {round(y, 6) for box in boxes for y in (box.y + tip_down, box.bottom - tip_down)}
        return sorted(across), sorted(down)


def column_letter(column: int) -> str:
    """Returns A for the first column, and AA for the one after Z."""
    return column_name(column - 1)
