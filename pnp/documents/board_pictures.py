"""Part of a board with pieces on it, for set-up pictures and examples."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from pnp.core.findings import Problem
from pnp.elements.board_views import board_scope, place_named
from pnp.graphics.changing import fitted
from pnp.graphics.color import GREY, WHITE, Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Point, Size, flattened, polygon, polyline, rectangle, translation
from pnp.graphics.nodes import Group, Node, Path, Stroke
from pnp.graphics.routes import Route
from pnp.layout.fragment import Pieces
from pnp.layout.piece_pictures import on_table
from pnp.model.board import Board
from pnp.model.expressions import Scope
from pnp.model.game import Component
from pnp.model.keys import as_list, as_whole

# The share of a cell's width that shows round the rows and columns that are asked for.
_MARGIN_SHARE = 0.12
_STEPS_IN_A_CURVE = 24


class BoardPicture:
    """A board's face, to which pieces and arrows are added before it is cropped."""

    def __init__(self, piece_set: Pieces, key: str) -> None:
        self.piece_set = piece_set
        component, _ = piece_set.find(key, None, "face")
        if component.board is None:
            raise Problem("bad-value", f"'{key}' has no grid and no map", "Show it with picture().")
        self.component: Component = component
        self._places: Board = component.board
        # What names a place: a grid's has a row and a column, and a map's an id.
        self._address = ("row", "column") if component.board.grid else ('"place"',)
        self.board = piece_set.side(component, component.designs[0], "face")
        self.nodes: list[Node] = [self.board.root]

    @property
    def scope(self) -> Scope:
        """What an overlay sees of the board."""
        return board_scope(self.component)

    def _place(self, address: Sequence[Any]) -> str:
        """Returns the id of the place at that address."""
        if self._places.grid is None:
            return place_named(self.component, *address)
        row, column = address
        cell = (as_whole(row, "a row", 1), as_whole(column, "a column", 1))
        if cell not in self._places.place_at:
            message = f"'{self.component.key}' has no cell at row {row}, column {column}"
            raise Problem("bad-value", message, "Both count from 1.")
        return self._places.place_at[cell]

    def add_pieces(self, pieces: Any) -> None:
        """Puts each piece on its place. A piece is an address, a component, and maybe an item and a side."""
        on_place: dict[str, list[Drawing]] = {}
        address_length = len(self._address)
        for piece in pieces:
            if not isinstance(piece, list | tuple) or not 1 <= len(piece) - address_length <= 3:
                hint = f'Write [{", ".join(self._address)}, "component"], and then an item and a side if you wish.'
                raise Problem("bad-value", f"'{piece}' doesn't say which piece lies where", hint)
            place = self._place(piece[:address_length])
            on_place.setdefault(place, []).append(self._side(*piece[address_length:]))
        for place, drawings in on_place.items():
            self._fan_out(drawings, self._places.boxes[place])

    def _side(self, key: str, item: Any = None, side: str = "face") -> Drawing:
        return self.piece_set.side(*self.piece_set.find(key, item, side), side)

    def _fan_out(self, drawings: list[Drawing], room: Box) -> None:
        """Draws the pieces side by side, each at its true size or as large as the cell allows."""
        gaps = len(drawings) - 1
        for index, drawing in enumerate(drawings):
            size = Size(min(drawing.width, room.width), min(drawing.height, room.height))
            spread = min(room.width - size.width, room.width / 4)
            shift = (index - gaps / 2) * spread / max(1, gaps)
            box = Box.around(room.center, size).moved(shift, 0)
            self.nodes.append(fitted(on_table(drawing), drawing.width, drawing.height, box))

    def add_arrows(self, arrows: Any, color: Color) -> None:
        """Draws each arrow through its places."""
        for arrow in arrows:
            addresses = [as_list(stop) for stop in as_list(arrow)]
            if len(addresses) < 2 or any(len(address) != len(self._address) for address in addresses):
                example = "[[row, column], [row, column]]" if self._places.grid else '["place", "place"]'
                raise Problem("bad-value", "an arrow needs two cells or more", f"Write {example}.")
            places = [self._place(address) for address in addresses]
            stops = [self._places.boxes[places[0]].center]
            for start, end in pairwise(places):
                if start == end:
                    raise Problem("bad-value", "an arrow stays on one cell", "Name each cell once.")
                stops += [*self._way_between(start, end), self._places.boxes[end].center]
            self._add_arrow(stops, color)

    def _way_between(self, start: str, end: str) -> list[Point]:
        """Returns the points of the link from one place to the other, if there is one."""
        for link in self._places.links:
            if {link.start, link.end} == {start, end}:
                (line,) = flattened(link.path, _STEPS_IN_A_CURVE)
                points = [Point(*point) for point in line]
                return points if link.start == start else points[::-1]
        return []

    def _add_arrow(self, stops: list[Point], color: Color) -> None:
        # A map's places are small beside the ways between them, so its arrows are bolder.
        weight = self._places.place_size.shorter / (14 if self._places.grid else 9)
        route = Route(polyline(stops))
        # It starts and ends short of the centres, where the pieces are.
        tip = route.point(route.length - weight * 2.5)
        neck = route.point(route.length - weight * 5.5)
        shaft = route.part(weight * 3.5, route.length - weight * 5.5)
        barb_x = (tip.y - neck.y) * 0.6
        barb_y = (neck.x - tip.x) * 0.6
        head = polygon([tip, neck.moved(barb_x, barb_y), neck.moved(-barb_x, -barb_y)])
        halo = weight * 0.7
        self.nodes += [
            Path(shaft, None, Stroke(WHITE, weight + halo, "round", "round")),
            Path(head, WHITE, Stroke(WHITE, halo, join="round")),
            Path(shaft, None, Stroke(color, weight, "round", "round")),
            Path(head, color),
        ]

    def cropped(self, rows: Any, columns: Any) -> Drawing:
        """Returns the picture of those rows and columns. None stands for all of them."""
        window = self.board.box
        if rows is not None or columns is not None:
            window = self._window(_span(rows, "rows"), _span(columns, "columns"))
        edge = self.board.cut if window == self.board.box else rectangle(window)
        shown = Group(tuple(self.nodes), clip=edge)
        border = Path(edge, None, Stroke(GREY, window.size.longer / 500))
        return Drawing(*window.size, Group((shown, border), translation(-window.x, -window.y)))

    def _window(self, rows: range, columns: range) -> Box:
        grid = self._places.grid
        if grid is None:
            message = f"'{self.component.key}' is a map, which has no rows or columns"
            raise Problem("bad-value", message, "Drop `rows` and `columns`, to show all of it.")
        cells = [(row, column) for row, column in grid.cells if row in rows and column in columns]
        if not cells:
            raise Problem("bad-value", "no cell lies in those rows and columns", "Write rows=[3, 6] for rows 3 to 6.")
        with_margin = grid.extent(cells).grown(grid.width * _MARGIN_SHARE)
        return with_margin.overlap(self.board.box) or self.board.box


def _span(ends: Any, what: str) -> range:
    """Reads one number, or a first and a last. None stands for all."""
    numbers = [1, 10**6] if ends is None else [as_whole(end, f"`{what}`", 1) for end in as_list(ends)]
    return range(min(numbers, default=1), max(numbers, default=0) + 1)
