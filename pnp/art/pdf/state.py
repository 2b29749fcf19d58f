"""The graphics state of a PDF content stream, and what has been painted under it."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

import pikepdf
import pypdfium2
from pathops import PathOpsError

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


class Pattern(NamedTuple):
    """A PDF pattern, the transform from it to the art, and the colour of one that has none of its own."""

    entries: Any
    matrix: Matrix
    color: Color


@dataclass(slots=True)
class State:
    """`matrix` leads to the art's units, which the clips and the mask are in already."""

    matrix: Matrix
    clips: tuple[Outline, ...] = ()
    mask: Node | None = None
    blend: str = "normal"
    fill: Color | Pattern | None = BLACK
    line: Color | Pattern | None = BLACK
    fill_space: Any = "/DeviceGray"
    line_space: Any = "/DeviceGray"
    fill_alpha: float = 1.0
    line_alpha: float = 1.0
    stroke: Stroke = Stroke(BLACK, 1.0, miter_limit=10.0)  # noqa: RUF009
    font: Any = None
    font_size: float = 0.0
    letter_gap: float = 0.0
    word_gap: float = 0.0
    text_stretch: float = 1.0
    leading: float = 0.0
    rise: float = 0.0
    text_mode: int = 0


class Painted(NamedTuple):
    node: Node
    clips: tuple[Outline, ...]
    blend: str


def nested(painted: list[Painted], depth: int = 0) -> tuple[Node, ...]:
    """Neighbours under one clip share a group. A blend goes outside its clips, or SVG would isolate it."""
    nodes: list[Node] = []
    for (blend, _), run in groupby(painted, lambda one: (one.blend, id(one.clips[depth]) if one.clips[depth:] else 0)):
        members = list(run)
        if blend != "normal":
            nodes += [Group(nested([one._replace(blend="normal")], depth), blend=blend) for one in members]
        elif members[0].clips[depth:]:
            nodes += _clipped(members, depth)
        else:
            nodes += [one.node for one in members]
    return tuple(nodes)


def _clipped(members: list[Painted], depth: int) -> list[Node]:
    clip = members[0].clips[depth]
    return [Group(inside, clip=clip)] if clip and (inside := nested(members, depth + 1)) else []
