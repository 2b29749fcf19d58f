"""A grid's rows, columns and cells. Its board grows and shrinks with it, so that the margins stay."""

from itertools import product
from typing import Any, NamedTuple

from pnp.core.findings import UsageError
from pnp.core.records import replace
from pnp.core.units import short
from pnp.editing.text_file import TextFile
from pnp.editing.yaml_edits import with_value
from pnp.editing.yaml_spans import Steps, YamlDocument
from pnp.graphics.geometry import Size
from pnp.model.boards import cell_of
from pnp.model.grid import SHAPES, Cell, Grid
from pnp.model.shapes import read_size
from pnp.web.studio.actions import Actions, Edit, Files

_MOST_LINES = 100
# A hex is this much longer between its tips than across its flats.
_TIPS_TO_FLATS = 2 / 3**0.5


class _GridChange(NamedTuple):
    grid: Grid
    # What to set in game.yaml, by its path below the component.
    values: dict[Steps, str]
    # The table, if cells are added to it or deleted.
    files: Files


class GridActions(Actions):
    def set_grid(self) -> Edit:
        """Sets the `rows`, `columns`, `size` or `shape` that `name` says."""
        setting = str(self._asked["name"])
        typed = str(self._asked["text"]).strip()
        component = self._deck.component
        grid = component.board.grid if component.board else None
        if grid is None or setting not in ("rows", "columns", "size", "shape"):
            raise UsageError(f"{component.name} has no grid with a '{setting}'.")
        path = ("components", component.key)
        document = YamlDocument(self._workspace.folder.read_text("game.yaml"))
        if setting in ("rows", "columns"):
            changed, values, files = self._with_lines(grid, document, setting.removesuffix("s"), typed)
        else:
            changed, values, files = _with_cell_setting(grid, document.read((*path, "grid", "size")), setting, typed)
        if component.size and changed.extent() != grid.extent():
            values[("size",)] = _grown(component.size, grid, changed)

        def change(text: str) -> str:
            # The cells may be written in game.yaml too.
            if with_cells := files.get("game.yaml"):
                text = TextFile(with_cells, "game.yaml").text
            for steps, value in values.items():
                text = with_value(text, (*path, *steps), value)
            return text

        return Edit(f"Set the grid's {setting}", files | self._change_yaml(change, "game.yaml"))

    def _with_lines(self, grid: Grid, document: YamlDocument, field: str, typed: str) -> _GridChange:
        """Changes the number of rows or columns: in the one range that gives them, or else cell by cell."""
        changed = replace(grid, cells=_cells_up_to(grid, field, typed))
        items = ("components", self._deck.component.key, "items")
        if document.read((*items, 0, "each", field)) and len(document.read(items)) == 1:
            return _GridChange(changed, {("items", 0, "each", field): f"1..{int(typed)}"}, {})
        return _GridChange(changed, {}, self._with_cells(changed.cells))

    def _with_cells(self, cells: tuple[Cell, ...]) -> Files:
        """Returns the table with just those cells. Only one way is changed, so none is both added and deleted."""
        rows = self._deck.rows
        wanted = set(cells)
        if gone := [item for item in rows if cell_of(item) not in wanted]:
            return {**self._table.delete_items(gone)}
        added = sorted(wanted - set(map(cell_of, rows)))
        return {**self._table.add_items([{"row": row, "column": column} for row, column in added])} if added else {}


def _with_cell_setting(grid: Grid, written_size: Any, setting: str, typed: str) -> _GridChange:
    """Changes the `shape` or the `size` of the cells."""
    shape = typed if setting == "shape" else grid.shape
    size = _cell_size(shape, typed if setting == "size" else str(written_size))
    changed = replace(grid, shape=shape, width=size.width, height=size.height)
    return _GridChange(changed, {("grid", setting): typed}, {})


def grid_lines(grid: Grid) -> dict[str, int]:
    """Returns how many rows and columns a grid has."""
    return {"rows": max(row for row, _ in grid.cells), "columns": max(column for _, column in grid.cells)}


def _cells_up_to(grid: Grid, field: str, typed: str) -> tuple[Cell, ...]:
    """Returns the cells with so many rows or columns. Holes stay holes."""
    if not typed.isdecimal() or not 1 <= int(typed) <= _MOST_LINES:
        raise UsageError(f"A grid has from 1 to {_MOST_LINES} {field}s.")
    old = grid_lines(grid)
    new = old | {f"{field}s": int(typed)}
    present = set(grid.cells)
    frame = product(range(1, new["rows"] + 1), range(1, new["columns"] + 1))
    cells = []
    for row, column in frame:
        is_new = row > old["rows"] or column > old["columns"]
        if is_new or (row, column) in present:
            cells.append((row, column))
    if not cells:
        raise UsageError("That would leave the grid with no cell.")
    return tuple(cells)


def _cell_size(shape: str, typed: str) -> Size:
    size = read_size(typed)
    if size is None or shape not in SHAPES:
        raise UsageError("A cell is a square or a hex, with a size such as 20mm.")
    if shape == "hex":
        return Size(size.width, size.width * _TIPS_TO_FLATS)
    if shape == "hex-flat":
        return Size(size.height * _TIPS_TO_FLATS, size.height)
    return size


def _grown(board: Size, old: Grid, new: Grid) -> str:
    width = board.width + new.extent().right - old.extent().right
    height = board.height + new.extent().bottom - old.extent().bottom
    return f"{short(width, 1)}x{short(height, 1)}mm"
