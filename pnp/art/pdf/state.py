"""The graphics state of a PDF content stream, and what has been painted under it."""

from itertools import groupby
from typing import Any

import pikepdf
import pypdfium2
from pathops import PathOpsError

from pnp.core.records import Entity, Record, replace
from pnp.graphics.color import Color
from pnp.graphics.geometry import Matrix, Outline
from pnp.graphics.nodes import Group, Node, Stroke

BLACK = Color((0, 0, 0))


class Unreadable(Exception):
    """The page has something that can't be read as vectors."""


# What reading a damaged or unusual page may raise. Such a page is drawn as pixels instead.
MISREADINGS = (
    Unreadable,
    pikepdf.PdfError,
    pypdfium2.PdfiumError,
    PathOpsError,
    LookupError,
    AttributeError,
    TypeError,
    ValueError,
    ArithmeticError,
    RecursionError,
)


class Pattern(Record):
    """A PDF pattern, the transform from it to the art, and the colour of one that has none of its own."""

    entries: Any
    matrix: Matrix
    color: Color


class Brush(Record):
    """What fills, or lines, are painted with. A paint of None inks nothing."""

    paint: Color | Pattern | None = BLACK
    space: Any = "/DeviceGray"
    alpha: float = 1.0


_FIRST_BRUSH = Brush()
_FIRST_STROKE = Stroke(BLACK, 1.0, miter_limit=10.0)


class State(Entity):
    """How the next mark is painted. `matrix` leads to the art's units, which the clips and the mask are in already."""

    matrix: Matrix
    clips: tuple[Outline, ...] = ()
    mask: Node | None = None
    blend: str = "normal"
    fill: Brush = _FIRST_BRUSH
    line: Brush = _FIRST_BRUSH
    stroke: Stroke = _FIRST_STROKE
    font: Any = None
    font_size: float = 0.0
    letter_gap: float = 0.0
    word_gap: float = 0.0
    text_stretch: float = 1.0
    leading: float = 0.0
    rise: float = 0.0
    text_mode: int = 0


class Painted(Record):
    """A node, with the clips and the blend mode that it was painted under."""

    node: Node
    clips: tuple[Outline, ...]
    blend: str


def read_matrix(numbers: Any) -> Matrix:
    a, b, c, d, e, f = map(float, numbers)
    return (a, b, c, d, e, f)


def nested(painted: list[Painted], depth: int = 0) -> tuple[Node, ...]:
    """Returns the nodes in a group for each of their clips from `depth` on. Neighbours under one clip share it."""

    def setting(part: Painted) -> tuple[str, int | None]:
        clip_id = id(part.clips[depth]) if depth < len(part.clips) else None
        return part.blend, clip_id

    nodes: list[Node] = []
    for (blend, clip_id), neighbours in groupby(painted, setting):
        run = list(neighbours)
        if blend != "normal":
            # A blend goes outside its clips, or SVG would isolate it.
            nodes += [Group(nested([replace(part, blend="normal")], depth), blend=blend) for part in run]
        elif clip_id is None:
            nodes += [part.node for part in run]
        else:
            nodes += _clipped(run, depth)
    return tuple(nodes)


def _clipped(run: list[Painted], depth: int) -> list[Node]:
    """Returns one group, or none if nothing shows. An empty clip hides everything."""
    clip = run[0].clips[depth]
    inside = nested(run, depth + 1) if clip else ()
    return [Group(inside, clip=clip)] if inside else []
