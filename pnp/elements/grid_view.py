"""What a board's layouts see as `grid` and `cell`."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from pnp.core.units import short
from pnp.graphics.geometry import Pair, flattened
from pnp.model.boards import cell_of
from pnp.model.expressions import Scope, look_up
from pnp.model.game import Component
from pnp.model.grid import Cell, Grid, column_letter
from pnp.model.keys import as_whole


def cell_view(grid: Grid, row: Any, column: Any) -> dict[str, Any]:
    """Returns what a layout sees as `cell`."""
    row = as_whole(row, "a row", 1)
    column = as_whole(column, "a column", 1)
    box = grid.box(row, column)
    letter = column_letter(column)
    place = {"box": list(box), "cx": box.center.x, "cy": box.center.y, "letter": letter, "name": f"{letter}{row}"}
    return box._asdict() | place


def grid_view(component: Component, grid: Grid) -> dict[str, Any]:
    """Returns what a layout sees as `grid`: its measures, and functions that give cells and path data."""
    fields = {cell_of(item): item.fields for item in component.items}

    def corners(cell: Cell) -> list[Pair]:
        # Rounding makes neighbours agree on the corners that they share.
        (ring,) = flattened(grid.outline(grid.box(*cell)))
        return [(round(x, 3), round(y, 3)) for x, y in ring]

    def edges() -> dict[tuple[Pair, ...], list[Scope]]:
        """Returns each edge with the fields of the one or two cells beside it."""
        cells_beside: dict[tuple[Pair, ...], list[Scope]] = {}
        for cell in grid.cells:
            points = corners(cell)
            for ends in pairwise([*points, points[0]]):
                cells_beside.setdefault(tuple(sorted(ends)), []).append(fields[cell])
        return cells_beside

    def borders(field: str) -> str:
        def is_border(beside: list[Scope]) -> bool:
            return len(beside) == 1 or look_up(field, beside[0]) != beside[1][field]

        return _path(edge for edge, beside in edges().items() if is_border(beside))

    def area(**wanted: Any) -> str:
        def is_wanted(cell: Cell) -> bool:
            return all(look_up(key, fields[cell]) == value for key, value in wanted.items())

        return _path([corners(cell) for cell in grid.cells if is_wanted(cell)], "Z")

    def around(row: int, column: int, diagonals: bool = False) -> list[Scope]:
        return [fields[cell] for cell in grid.around(row, column, diagonals) if cell in fields]

    return grid.extent()._asdict() | {
        "shape": grid.shape,
        "rows": max(row for row, _ in grid.cells),
        "columns": max(column for _, column in grid.cells),
        "cell": lambda row, column: cell_view(grid, row, column),
        "at": lambda row, column: fields.get((row, column), ""),
        "around": around,
        "lines": lambda: _path(edges()),
        "borders": borders,
        "area": area,
    }


def _path(lines: Iterable[Iterable[Pair]], end: str = "") -> str:
    """Writes lines as SVG path data, with `end` after each. With no lines, it is a path that draws nothing."""
    strokes = []
    for line in lines:
        points = [f"{short(x)} {short(y)}" for x, y in line]
        strokes.append("M" + "L".join(points) + end)
    return "".join(strokes) or "M0 0"
