"""A component's `grid`, and cells written as a picture in characters."""

from collections.abc import Iterator
from typing import Any

from pnp.core.findings import AlreadyReported, Findings, Place, Problem, suggest
from pnp.core.units import parse_length, short
from pnp.graphics.geometry import Point, Size
from pnp.model.board import Board
from pnp.model.game import Item
from pnp.model.grid import SHAPES, Cell, Grid
from pnp.model.keys import as_choice, as_layout_name, as_list, as_mapping, as_text, as_whole, with_keys, wrong
from pnp.model.shapes import read_size
from pnp.source.values import Map, scalar

KEYS = ("shape", "size", "origin", "shift", "face")


def cell_of(item: Item) -> Cell:
    return int(item.fields["row"]), int(item.fields["column"])


def read_grid(value: Any, items: tuple[Item, ...], board_size: Size | None, findings: Findings) -> Board:
    entry = with_keys(value, "`grid`", KEYS, findings, required=("size",))
    shape = as_choice(entry.get("shape", "square"), "a grid's `shape`", SHAPES)
    cell_size = read_size(entry["size"], "rectangle" if shape == "square" else shape)
    if cell_size is None:
        raise wrong(entry["size"], "a cell's `size`", "a length", "Write it like 25mm.")
    origin = as_list(entry.get("origin", [0, 0]))
    if len(origin) != 2:
        raise wrong(entry["origin"], "`origin`", "two lengths", "Write [x, y]: the top left of the grid, in mm.")
    x, y = (parse_length(str(length)) for length in origin)
    shifts_even = as_choice(entry.get("shift", "even"), "`shift`", ("even", "odd")) == "even"
    face = as_layout_name(entry["face"]) if "face" in entry else None
    grid = Grid(shape, cell_size.width, cell_size.height, Point(x, y), shifts_even, face, _cells(items, findings))
    extent = grid.extent()
    if board_size and not extent.within(board_size.box.grown(0.01)):
        message = f"the grid runs off the board: it reaches {short(extent.right, 1)} × {short(extent.bottom, 1)} mm"
        raise Problem("overflow", message, "Enlarge the board, or shrink or move the grid.")
    boxes = {item.id: grid.box(*cell_of(item)) for item in items}
    return Board(cell_size, grid.outline(cell_size.box), boxes, face, grid)


def _cells(items: tuple[Item, ...], findings: Findings) -> tuple[Cell, ...]:
    if not items or not {"row", "column"} <= items[0].fields.keys():
        hint = "Give each item a `row` and a `column`, as with `each: {row: 1..6, column: 1..6}`."
        raise Problem("missing-key", "a board's items are its cells, and these don't say where they lie", hint)
    taken: dict[Cell, Item] = {}
    for item in items:
        with findings.catching(item.place):
            cell = as_whole(item.fields["row"], "`row`", 1), as_whole(item.fields["column"], "`column`", 1)
            if cell in taken or item.count > 1:
                row, column = cell
                other = taken.get(cell, item)
                message = f"two cells lie at row {row}, column {column}: this one and {other.place}"
                raise Problem("duplicate-cell", message, "Move or remove one.")
            taken[cell] = item
    if len(taken) < len(items):
        raise AlreadyReported
    return tuple(taken)


def pictured_cells(entry: Map) -> Iterator[Map]:
    """Reads a picture with a row on each line. A cell is a character, or a word if there are spaces."""
    legend = as_mapping(entry["legend"], "`legend`")
    picture = as_text(entry["picture"], "`picture`")
    lines = picture.split("\n")
    by_words = " " not in legend and any(" " in line.strip() for line in lines)
    rows = [line.split() if by_words else list(line) for line in lines]
    file, first_line = entry["picture"].place
    for row, signs in enumerate(rows, 1):
        # A picture of several rows starts on the line below its key.
        place = Place(file, first_line + row if len(rows) > 1 else first_line)
        if len(signs) != len(rows[0]) and " " not in legend:
            message = f"this row has {len(signs)} cells, and the first has {len(rows[0])}"
            raise Problem("bad-value", message, "Mark a hole with a sign whose legend is `none`.", place)
        for column, sign in enumerate(signs, 1):
            if sign not in legend:
                raise Problem("unknown-name", f"the legend has no '{sign}'", suggest(sign, legend), place)
            if legend[sign] != "none":
                cell = Map(place)
                for key, typed in (("id", f"{row}-{column}"), ("row", str(row)), ("column", str(column))):
                    cell.put(key, scalar(typed, place), place)
                cell.update(as_mapping(legend[sign], f"the legend of '{sign}'"))
                yield cell
