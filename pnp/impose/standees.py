"""A standee as one strip: foot, back, face, foot. Folded, the feet overlap and it stands like a tent."""

from collections.abc import Sequence

from pnp.core.records import replace
from pnp.core.units import BLEED, STANDEE_FOOT
from pnp.graphics.drawing import Drawing
from pnp.graphics.folds import glue_mark
from pnp.graphics.geometry import Box, Outline, chain, polyline, rectangle, rotation, translation
from pnp.graphics.nodes import Group
from pnp.impose.sheets import Piece, SideBox

_LONGEST_FOOT = 25


def strips(pieces: Sequence[Piece]) -> list[Piece]:
    """Makes a strip to fold of each standee. One with no back gets its face on both sides."""
    drawings: dict[tuple[Drawing, Drawing], Drawing] = {}
    result = []
    for piece in pieces:
        face = piece.face
        back = piece.back
        front = face.drawing
        rear = back.drawing if back else front
        if (front, rear) not in drawings:
            drawings[front, rear] = _strip(front, rear)
        strip = drawings[front, rear]
        middle = strip.height / 2
        panels = [SideBox(face, front.box.moved(0, middle), 0)]
        if back:
            panels.append(SideBox(back, front.box.moved(0, middle - front.height), 180))
        result.append(Piece(replace(face, drawing=strip, panels=tuple(panels))))
    return result


def _strip(face: Drawing, back: Drawing) -> Drawing:
    width, height = face.size
    foot = min(height * STANDEE_FOOT, _LONGEST_FOOT)
    middle = foot + height
    # Each side stops at the fold on top, and bleeds everywhere else.
    clip = rectangle(Box(-BLEED, 0, width + 2 * BLEED, height + BLEED))
    inner_foot = rectangle(Box(0, 0, width, foot))
    nodes = (
        Group((face.root,), translation(0, middle), clip),
        Group((back.root,), chain(rotation(180), translation(width, middle)), clip),
        glue_mark(inner_foot),
    )
    creases: Outline = ()
    for y in (foot, middle, middle + height):
        creases += polyline([(0, y), (width, y)])
    return Drawing(width, 2 * middle, Group(nodes), creases=creases, glue_tabs=(inner_foot,))
