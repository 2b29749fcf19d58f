"""What a board's layouts see as `grid`, `map`, `cell` and `link`."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Any

from pnp.core.findings import Problem, suggest
from pnp.core.units import short
from pnp.graphics.geometry import Box, Outline, Pair, flattened
from pnp.graphics.routes import Route
from pnp.model.board import Board, Link
from pnp.model.boards import cell_of
from pnp.model.expressions import Scope, look_up, printed
from pnp.model.game import Component, Item
from pnp.model.grid import Cell, Grid, column_letter
from pnp.model.keys import as_whole
from pnp.source.values import text

# A link of more steps is drawn without its stops, which would run together.
_MOST_STOPS = 50


def board_scope(component: Component) -> Scope:
    """Returns what a board adds to the names that its layouts see."""
    board = component.board
    assert board
    if board.grid:
        return {"grid": _grid_view(component, board.grid)}
    return {"map": _map_view(component, board)}


def cell_scope(board: Board, item: Item, scope: Scope) -> Scope:
    """Returns the board's scope with what one of its places adds."""
    return {**scope, "cell": _place_view(board, item.id), "fields": item.fields, **item.fields}


def link_scope(link: Link, scope: Scope) -> Scope:
    """Returns the board's scope with what one of its links adds."""
    return {**scope, "fields": link.fields, **link.fields, "link": _link_view(link)}


def place_named(component: Component, name: Any) -> str:
    """Returns the id of one of the board's places. Raises a Problem if it has none of that name."""
    assert component.board
    place = str(printed(name))
    if place not in component.board.boxes:
        raise Problem(
            "unknown-name", f"'{component.key}' has no place '{place}'", suggest(place, component.board.boxes)
        )
    return place


def _box_view(box: Box) -> dict[str, Any]:
    return box._asdict() | {"box": list(box), "cx": box.center.x, "cy": box.center.y}


def _cell_view(grid: Grid, row: Any, column: Any) -> dict[str, Any]:
    row = as_whole(row, "a row", 1)
    column = as_whole(column, "a column", 1)
    letter = column_letter(column)
    return _box_view(grid.box(row, column)) | {"letter": letter, "name": f"{letter}{row}"}


def _place_view(board: Board, place: str) -> dict[str, Any]:
    """Returns what a layout sees as `cell`."""
    if board.grid:
        view = _cell_view(board.grid, *board.cell_of[place])
    else:
        view = _box_view(board.boxes[place]) | {"name": place}
    return view | {"number": board.number_of[place], "outline": _outline_data(board.place_outline)}


def _link_view(link: Link) -> dict[str, Any]:
    """Returns what a layout sees as `link`. Its path knows the link's row, so that a mistake is reported there."""
    route = Route(link.path)
    # Places that touch leave their link no length.
    _, start = link.path[0]

    def point_at(share: float) -> dict[str, float]:
        x, y = route.point(route.length * share) if route.length else start
        return {"x": x, "y": y}

    steps = range(1, link.length) if link.length <= _MOST_STOPS else ()
    middle = point_at(0.5)
    return {
        "path": text(_outline_data(link.path), link.place),
        "cx": middle["x"],
        "cy": middle["y"],
        "stops": [point_at(step / link.length) for step in steps],
    }


def _map_view(component: Component, board: Board) -> dict[str, Any]:
    """Returns what a layout sees as `map`: functions that take the id of a place."""
    fields = {item.id: item.fields for item in component.items}

    def around(name: Any) -> list[Scope]:
        return [fields[place] for place in board.around(place_named(component, name))]

    return {
        "cell": lambda name: _place_view(board, place_named(component, name)),
        "at": lambda name: fields[place_named(component, name)],
        "around": around,
    }


def _grid_view(component: Component, grid: Grid) -> dict[str, Any]:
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
        "cell": lambda row, column: _cell_view(grid, row, column),
        "at": lambda row, column: fields.get((row, column), ""),
        "around": around,
        "lines": lambda: _path(edges()),
        "borders": borders,
        "area": area,
    }


@lru_cache(maxsize=8)
def _outline_data(outline: Outline) -> str:
    """Writes an outline as SVG path data. It is cached, since all of a board's places have the same."""
    return " ".join(verb + " ".join(short(number, 3) for number in numbers) for verb, numbers in outline)


def _path(lines: Iterable[Iterable[Pair]], end: str = "") -> str:
    """Writes lines as SVG path data, with `end` after each. With no lines, it is a path that draws nothing."""
    strokes = []
    for line in lines:
        points = [f"{short(x)} {short(y)}" for x, y in line]
        strokes.append("M" + "L".join(points) + end)
    return "".join(strokes) or "M0 0"
