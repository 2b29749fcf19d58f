"""Part of a board with pieces on it, for set-up pictures and examples."""

import math
from itertools import pairwise
from typing import Any

from pnp.core.findings import Problem
from pnp.graphics.color import GREY, WHITE, Color
from pnp.graphics.drawing import Drawing, Group, Node, Path, Stroke, fitted
from pnp.graphics.geometry import Box, Pair, Point, polygon, polyline, rectangle, translation
from pnp.layout.fragment import Pieces
from pnp.layout.piece_pictures import on_table
from pnp.model.game import Component
from pnp.model.grid import Cell, Grid
from pnp.model.keys import as_list, as_whole

_MARGIN_SHARE = 0.12
_PIECE_HINT = 'Write [row, column, "component"], and then an item and a side if you wish.'


class BoardPicture:
    def __init__(self, piece_set: Pieces, key: str) -> None:
        self.piece_set = piece_set
        self.component: Component = piece_set.find(key, None, "face")[0]
        if self.component.grid is None:
            raise Problem("bad-value", f"'{key}' has no grid", "Show it with picture().")
        self.grid: Grid = self.component.grid
        self.board = piece_set.side(self.component, self.component.designs[0], "face")
        self.nodes: list[Node] = [self.board.root]

    def _cell(self, row: Any, column: Any) -> Cell:
        if (cell := (as_whole(row, "a row", 1), as_whole(column, "a column", 1))) not in self.grid.cells:
            raise Problem(
                "bad-value", f"'{self.component.key}' has no cell at row {row}, column {column}", "Both count from 1."
            )
        return cell

    def put(self, pieces: Any) -> None:
        """Each at its true size, or as large as its cell allows. Several on one cell fan out."""
        on_cell: dict[Cell, list[Drawing]] = {}
        for piece in pieces:
            if not isinstance(piece, list | tuple) or not 3 <= len(piece) <= 5:
                raise Problem("bad-value", f"'{piece}' doesn't say which piece lies where", _PIECE_HINT)
            filled: list[Any] = list(piece) + [None, "face"][len(piece) - 3 :]
            row, column, key, item, side = filled
            drawing = self.piece_set.side(*self.piece_set.find(key, item, side), side)
            on_cell.setdefault(self._cell(row, column), []).append(drawing)
        for cell, drawings in on_cell.items():
            room = self.grid.box(*cell)
            for index, drawing in enumerate(drawings):
                width, height = min(drawing.width, room.width), min(drawing.height, room.height)
                shift = (
                    (index - (len(drawings) - 1) / 2)
                    * min(room.width - width, room.width / 4)
                    / max(1, len(drawings) - 1)
                    * 2
                )
                box = Box(room.center[0] - width / 2 + shift / 2, room.center[1] - height / 2, width, height)
                self.nodes.append(fitted(on_table(drawing), drawing.width, drawing.height, box))

    def point(self, arrows: Any, color: Color) -> None:
        weight = min(self.grid.width, self.grid.height) / 14
        for arrow in arrows:
            if len(as_list(arrow)) < 2 or any(len(as_list(stop)) != 2 for stop in arrow):
                raise Problem("bad-value", "an arrow needs two cells or more", "Write [[row, column], [row, column]].")
            stops = [self.grid.box(*self._cell(*stop)).center for stop in arrow]
            if any(first == second for first, second in pairwise(stops)):
                raise Problem("bad-value", "an arrow stays on one cell", "Name each cell once.")
            # It starts and ends short of the centres, where the pieces are.
            stops[0], tip = _towards(stops[0], stops[1], weight * 3.5), _towards(stops[-1], stops[-2], weight * 2.5)
            stops[-1] = neck = _towards(stops[-1], stops[-2], weight * 5.5)
            dx, dy = (tip[1] - neck[1]) * 0.6, (neck[0] - tip[0]) * 0.6
            head = polygon([tip, (neck[0] + dx, neck[1] + dy), (neck[0] - dx, neck[1] - dy)])
            for ink, halo in ((WHITE, weight * 0.7), (color, 0)):
                self.nodes.append(Path(polyline(stops), None, Stroke(ink, weight + halo, "round", "round")))
                self.nodes.append(Path(head, ink, Stroke(ink, halo, join="round") if halo else None))

    def cropped(self, rows: Any, columns: Any) -> Drawing:
        window = self.board.box
        if rows is not None or columns is not None:
            down, across = (_span(rows, "rows"), _span(columns, "columns"))
            if not (cells := [cell for cell in self.grid.cells if cell[0] in down and cell[1] in across]):
                raise Problem(
                    "bad-value", "no cell lies in those rows and columns", "Write rows=[3, 6] for rows 3 to 6."
                )
            window = self.grid.extent(cells).grown(self.grid.width * _MARGIN_SHARE).overlap(window) or window
        edge = self.board.cut if window == self.board.box else rectangle(window)
        parts = Group(tuple(self.nodes), clip=edge), Path(edge, None, Stroke(GREY, max(window[2:]) / 500))
        return Drawing(window.width, window.height, Group(parts, translation(-window.x, -window.y)))


def _span(ends: Any, what: str) -> range:
    numbers = [1, 10**6] if ends is None else [as_whole(end, f"`{what}`", 1) for end in as_list(ends)]
    return range(min(numbers, default=1), max(numbers, default=0) + 1)


def _towards(start: Pair, goal: Pair, distance: float) -> Point:
    share = distance / math.dist(start, goal)
    return Point(start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share)
