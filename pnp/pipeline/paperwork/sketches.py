"""Pictures of how a thing is folded: flat, with its cuts, creases and tabs, and then made up.

Each function returns what the stock layout `parts/folding` draws: path data, in that layout's mm.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from pnp.core.records import Record, replace
from pnp.graphics.drawing import Drawing, turned
from pnp.graphics.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    Pair,
    enclosing,
    flattened,
    polygon,
    polyline,
    stretching,
    transformed,
)
from pnp.layout.open_box import BoxSize
from pnp.pipeline.packaging.contents import straight_folds

Sketch = dict[str, Any]
# Where the flat thing and the folded one go.
_FLAT_ROOM = Box(1, 1, 40, 30)
_FOLDED_ROOM = Box(52, 3, 25, 26)
# How far a point is drawn to the right, and up, for each mm that it lies further back.
_RECEDING_X = 0.5
_RECEDING_Y = 0.38
# In degrees: how far a crease is shown bent, unless the panels would then meet.
_BEND = 75
_HATCH_STEP = 0.8


class _Corner(Record):
    """A point in space: right, down and back."""

    x: float
    y: float
    z: float

    @property
    def on_paper(self) -> Pair:
        return self.x + self.z * _RECEDING_X, self.y - self.z * _RECEDING_Y

    @property
    def nearness(self) -> float:
        return self.x * _RECEDING_X - self.y * _RECEDING_Y - self.z


class _Facet(Record):
    """A flat part of a folded thing. One that is shaded is its inside, or faces away from the light."""

    corners: Sequence[_Corner]
    is_shaded: bool = False


def closed_box(net: Drawing, size: BoxSize) -> Sketch:
    """Sketches a thing that folds into a block: a die, a tuck box, or a lid seen from above."""
    width, height, depth = size
    front = [_Corner(0, 0, 0), _Corner(width, 0, 0), _Corner(width, height, 0), _Corner(0, height, 0)]
    top, right, _, _ = _swept([*front, front[0]], _Corner(0, 0, depth))
    return _sketch(net, [_Facet(top), _Facet(right, is_shaded=True), _Facet(front)])


def die(net: Drawing) -> Sketch:
    return closed_box(net, BoxSize(1, 1, 1))


def lid(net: Drawing, inside: BoxSize) -> Sketch:
    return closed_box(net, BoxSize(inside.floor.longer, inside.depth, inside.floor.shorter))


def tray(net: Drawing, inside: BoxSize) -> Sketch:
    width = inside.floor.longer
    length = inside.floor.shorter
    rim = [_Corner(0, 0, 0), _Corner(width, 0, 0), _Corner(width, 0, length), _Corner(0, 0, length)]
    front, right, back, left = _swept([*rim, rim[0]], _Corner(0, inside.depth, 0))
    floor = [replace(corner, y=inside.depth) for corner in rim]
    inner = [_Facet(corners, is_shaded=True) for corners in (floor, back, left)]
    return _sketch(net, [*inner, _Facet(right), _Facet(front)])


def standee(strip: Drawing, face_height: float) -> Sketch:
    """Sketches a strip that stands like a tent on its two feet, one glued over the other."""
    foot = strip.height / 2 - face_height
    peak = _Corner(0, -math.sqrt(face_height**2 - (foot / 2) ** 2), foot / 2)
    near = _Corner(0, 0, 0)
    far = _Corner(0, 0, foot)
    base, back, face = _swept([near, far, peak, near], _Corner(strip.width, 0, 0))
    return _sketch(strip, [_Facet(base, is_shaded=True), _Facet(back, is_shaded=True), _Facet(face)])


def band(strip: Drawing) -> Sketch:
    """Sketches a band that is closed round its pack."""
    side_start, front_start, front_end, _ = straight_folds(strip.creases, strip.size).xs
    return tray(strip, BoxSize(front_end - front_start, front_start - side_start, strip.height))


def folded_piece(piece: Drawing) -> Sketch:
    """Sketches a piece with creases. It is shown made up too if they all run across it the same way."""
    folds = straight_folds(piece.creases, piece.size)
    crease_count = sum(verb in ("L", "C") for verb, _ in piece.creases)
    if len(folds.xs) == crease_count:
        edge = [_Corner(along, 0, back) for along, back in _bent(folds.xs, piece.width)]
        panels = _swept(edge, _Corner(0, piece.height, 0))
    elif len(folds.ys) == crease_count:
        edge = [_Corner(0, down, along) for along, down in _bent(folds.ys, piece.height)]
        panels = _swept(edge, _Corner(piece.width, 0, 0))
    else:
        panels = []
    facets = [_Facet(panel, is_shaded=number % 2 != len(panels) // 2 % 2) for number, panel in enumerate(panels)]
    facets.sort(key=lambda facet: sum(corner.nearness for corner in facet.corners))
    return _sketch(piece, facets)


def _bent(creases: Sequence[float], length: float) -> list[Pair]:
    """Returns the points of a line that is bent alike at each crease, into an arch."""
    bend = min(_BEND, 330 / len(creases))
    heading = -bend * len(creases) / 2
    points: list[Pair] = [(0, 0)]
    for start, end in pairwise([0, *creases, length]):
        x, y = points[-1]
        angle = math.radians(heading)
        points.append((x + (end - start) * math.cos(angle), y + (end - start) * math.sin(angle)))
        heading += bend
    return points


def _swept(line: Sequence[_Corner], by: _Corner) -> list[list[_Corner]]:
    """Returns the panel that each step of a line leaves behind when it is moved."""

    def moved(corner: _Corner) -> _Corner:
        return _Corner(corner.x + by.x, corner.y + by.y, corner.z + by.z)

    return [[start, end, moved(end), moved(start)] for start, end in pairwise(line)]


def _sketch(flat: Drawing, facets: list[_Facet]) -> Sketch:
    """The facets are drawn in order, so the nearest comes last."""
    if flat.height > flat.width:
        flat = turned(flat, 90)
    onto_room = _fitting(flat.box, _FLAT_ROOM)
    return {
        "cut": _path_data(flat.cut, onto_room),
        "creases": _path_data(flat.creases, onto_room),
        "tabs": [_path_data(tab, onto_room) for tab in flat.glue_tabs],
        "hatching": " ".join(_hatching(transformed(tab, onto_room)) for tab in flat.glue_tabs),
        "facets": _drawn_facets(facets),
    }


def _hatching(tab: Outline) -> str:
    """Returns the path data of slanted lines that fill a tab, which is convex."""
    (corners,) = flattened(tab)
    # Along each line, x + y is the same.
    sums = [x + y for x, y in corners]
    lines: Outline = ()
    level = min(sums) + _HATCH_STEP / 2
    while level < max(sums):
        crossings = []
        for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
            if (x0 + y0 < level) != (x1 + y1 < level):
                share = (level - x0 - y0) / (x1 + y1 - x0 - y0)
                crossings.append((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
        lines += polyline(crossings)
        level += _HATCH_STEP
    return _path_data(lines, IDENTITY)


def _drawn_facets(facets: list[_Facet]) -> list[dict[str, Any]]:
    if not facets:
        return []
    extent = enclosing(corner.on_paper for facet in facets for corner in facet.corners)
    onto_room = _fitting(extent, _FOLDED_ROOM)
    drawn = []
    for facet in facets:
        outline = polygon([corner.on_paper for corner in facet.corners])
        drawn.append({"path": _path_data(outline, onto_room), "is_shaded": facet.is_shaded})
    return drawn


def _fitting(box: Box, room: Box) -> Matrix:
    scale = min(room.width / box.width, room.height / box.height)
    return stretching(box, Box.around(room.center, box.size.scaled(scale)))


def _path_data(outline: Outline, matrix: Matrix) -> str:
    steps = []
    for verb, numbers in transformed(outline, matrix):
        steps.append(verb + " ".join(f"{number:.2f}" for number in numbers))
    return " ".join(steps)
