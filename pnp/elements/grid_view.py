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
    row = as_whole(row, "a row", 1)
    column = as_whole(column, "a column", 1)
    box = grid.box(row, column)
    letter = column_letter(column)
    place = {"box": list(box), "cx": box.center[0], "cy": box.center[1], "letter": letter, "name": f"{letter}{row}"}
    return box._asdict() | place


def grid_view(component: Component, grid: Grid) -> dict[str, Any]:
    fields = {cell_of(item): item.fields for item in component.items}

    def ring(cell: Cell) -> list[Pair]:
        return [(round(x, 3), round(y, 3)) for x, y in flattened(grid.outline(grid.box(*cell)))[0]]

    def edges() -> dict[tuple[Pair, ...], list[Scope]]:
        found: dict[tuple[Pair, ...], list[Scope]] = {}
        for cell in grid.cells:
            points = ring(cell)
            for ends in pairwise([*points, points[0]]):
                found.setdefault(tuple(sorted(ends)), []).append(fields[cell])
        return found

    def borders(field: str) -> str:
        return _path(
            edge for edge, sides in edges().items() if len(sides) == 1 or look_up(field, sides[0]) != sides[1][field]
        )

    def area(**wanted: Any) -> str:
        cells = [
            cell for cell in grid.cells if all(look_up(key, fields[cell]) == value for key, value in wanted.items())
        ]
        return _path(map(ring, cells), "Z")

    return grid.extent()._asdict() | {
        "shape": grid.shape,
        "rows": max(row for row, _ in grid.cells),
        "columns": max(column for _, column in grid.cells),
        "cell": lambda row, column: cell_view(grid, row, column),
        "at": lambda row, column: fields.get((row, column), ""),
        "around": lambda row, column, diagonals=False: [
            fields[cell] for cell in grid.around(row, column, diagonals) if cell in fields
        ],
        "lines": lambda: _path(edges()),
        "borders": borders,
        "area": area,
    }


def _path(lines: Iterable[Iterable[Pair]], end: str = "") -> str:
    return "".join("M" + "L".join(f"{short(x)} {short(y)}" for x, y in line) + end for line in lines) or "M0 0"
