"""A die to fold, as the net of a cube: four walls in a row, and a lid above and below the second."""

from collections.abc import Iterator, Sequence

from pnp.core.records import Record
from pnp.core.units import BLEED
from pnp.graphics.drawing import Drawing
from pnp.graphics.folds import glue_mark
from pnp.graphics.geometry import Outline, Point, enclosing, polygon, polyline, transformed, translation
from pnp.graphics.nodes import Group, Node


class _Step(Record):
    """A direction on the net."""

    dx: int
    dy: int

    @property
    def clockwise(self) -> "_Step":
        return _Step(-self.dy, self.dx)

    @property
    def opposite(self) -> "_Step":
        return _Step(-self.dx, -self.dy)


class _Square(Record):
    """The place of a face on the net."""

    column: int
    row: int

    def beside(self, step: _Step) -> "_Square":
        return _Square(self.column + step.dx, self.row + step.dy)


_UP = _Step(0, -1)
_RIGHT = _Step(1, 0)
_DOWN = _Step(0, 1)
_LEFT = _Step(-1, 0)
# In the order of the faces. As on any die, the first ends up opposite the sixth, and the second opposite the fifth.
_SQUARES = (_Square(1, 0), _Square(0, 1), _Square(1, 1), _Square(3, 1), _Square(2, 1), _Square(1, 2))
# The lids have no tabs, so that the last one can be pressed shut from outside.
_TABS = {_Square(0, 1): (_UP, _DOWN, _LEFT), _Square(2, 1): (_UP, _DOWN), _Square(3, 1): (_UP, _DOWN)}
# A tab's depth is this share of a face, up to so many mm.
_TAB_SHARE = 0.3
_DEEPEST_TAB = 12.0
# How far a tab narrows at each end, as a share of its depth. Above 1, two tabs never meet under one face.
_TAB_SLANT = 1.1
# In mm. Neighbouring faces overlap by a hair, or a screen would show a white line between them.
_OVERLAP = 0.03


class _NetEdge(Record):
    """One side of a face that is `length` mm square. It runs clockwise round the face."""

    square: _Square
    outward: _Step
    length: float

    @property
    def is_hinge(self) -> bool:
        """Whether another face joins it on the net."""
        return self.square.beside(self.outward) in _SQUARES

    @property
    def has_tab(self) -> bool:
        return self.outward in _TABS.get(self.square, ())

    def point(self, along: float, out: float = 0) -> Point:
        """Returns the point that lies so far along the edge from its start, and so far outside the face."""
        half = self.length / 2
        forward = self.outward.clockwise
        center = Point(self.square.column * self.length + half, self.square.row * self.length + half)
        middle = center.moved(self.outward.dx * (half + out), self.outward.dy * (half + out))
        return middle.moved(forward.dx * (along - half), forward.dy * (along - half))

    def ends(self) -> list[Point]:
        return [self.point(0), self.point(self.length)]

    def cut(self) -> list[Point]:
        """Returns the points that scissors follow from its start to its end, which is round its tab if it has one."""
        start, end = self.ends()
        if not self.has_tab:
            return [start, end]
        depth = min(self.length * _TAB_SHARE, _DEEPEST_TAB)
        slant = depth * _TAB_SLANT
        return [start, self.point(slant, depth), self.point(self.length - slant, depth), end]

    def limit_of_art(self) -> list[Point]:
        """Returns the ends of the line up to which the face's art runs over this edge."""
        if self.is_hinge:
            return [self.point(0, _OVERLAP), self.point(self.length, _OVERLAP)]
        bleed = min(BLEED, self.length / 2)
        forward = self.outward.clockwise
        before = self._overhang(forward.opposite, bleed)
        after = self._overhang(forward, bleed)
        return [self.point(-before, bleed), self.point(self.length + after, bleed)]

    def _overhang(self, toward: _Step, bleed: float) -> float:
        """Returns how far the bleed runs past one end of the edge. In an inner corner, two faces share the room."""
        neighbour = self.square.beside(toward)
        if neighbour.beside(self.outward) in _SQUARES:
            return -bleed
        return 0 if neighbour in _SQUARES else bleed


def cube_net(faces: Sequence[Drawing]) -> Drawing:
    """Draws six square faces as a net, with its cut, creases and tabs."""
    length = faces[0].width
    edges = [edge for square in _SQUARES for edge in _edges_of(square, length)]
    cut = list(_cut_round([edge for edge in edges if not edge.is_hinge]))
    tabs = [polygon(edge.cut()) for edge in edges if edge.has_tab]
    creases: Outline = ()
    for edge in edges:
        # A hinge is an edge of two faces, and is creased once.
        if edge.has_tab or (edge.is_hinge and edge.outward in (_RIGHT, _DOWN)):
            creases += polyline(edge.ends())
    art = [_face_in_place(face, square) for face, square in zip(faces, _SQUARES, strict=True)]
    whole = enclosing(cut)
    to_origin = translation(-whole.x, -whole.y)
    return Drawing(
        *whole.size,
        root=Group((*art, *map(glue_mark, tabs)), to_origin),
        outline=transformed(polygon(cut), to_origin),
        creases=transformed(creases, to_origin),
        glue_tabs=tuple(transformed(tab, to_origin) for tab in tabs),
    )


def _edges_of(square: _Square, length: float) -> list[_NetEdge]:
    return [_NetEdge(square, outward, length) for outward in (_UP, _RIGHT, _DOWN, _LEFT)]


def _cut_round(open_edges: list[_NetEdge]) -> Iterator[Point]:
    """Yields the points of the net's cut, clockwise."""
    remaining = list(open_edges)
    position = remaining[0].point(0)
    while remaining:
        distances = [edge.point(0).distance_to(position) for edge in remaining]
        edge = remaining.pop(distances.index(min(distances)))
        *points, position = edge.cut()
        yield from points


def _face_in_place(face: Drawing, square: _Square) -> Node:
    limit = [point for edge in _edges_of(square, face.width) for point in edge.limit_of_art()]
    in_place = Group((face.root,), translation(square.column * face.width, square.row * face.width))
    return Group((in_place,), clip=polygon(limit))
