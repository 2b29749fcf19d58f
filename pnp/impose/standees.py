"""A standee as one strip: foot, back, face, foot. Folded, the feet overlap and it stands like a tent."""

from collections.abc import Sequence

from pnp.core.units import BLEED, STANDEE_FOOT
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Outline, chain, polyline, rectangle, rotation, translation
from pnp.graphics.nodes import Group, Node, Path
from pnp.impose.marks import FOLD_LINE
from pnp.impose.sheets import Piece, Side, SideBox

_LONGEST_FOOT = 25


def strips(pieces: Sequence[Piece], marks_folds: bool = True) -> list[Piece]:
    """Makes a strip to fold of each standee. One with no back gets its face on both sides."""
    drawings: dict[tuple[Drawing, Drawing], Drawing] = {}
    result = []
    for face, back in pieces:
        front = face.drawing
        rear = back.drawing if back else front
        if (front, rear) not in drawings:
            drawings[front, rear] = _strip(front, rear, marks_folds)
        strip = drawings[front, rear]
        middle = strip.height / 2
        panels = [SideBox(face, front.box.moved(0, middle), 0)]
        if back:
            panels.append(SideBox(back, front.box.moved(0, middle - front.height), 180))
        result.append(Piece(face._replace(drawing=strip, panels=tuple(panels))))
    return result


def _strip(face: Drawing, back: Drawing, marks_folds: bool) -> Drawing:
    width, height = face.size
    middle = height + min(height * STANDEE_FOOT, _LONGEST_FOOT)
    # Each side stops at the fold on top, and bleeds everywhere else.
    clip = rectangle(Box(-BLEED, 0, width + 2 * BLEED, height + BLEED))
    nodes: list[Node] = [
        Group((face.root,), translation(0, middle), clip),
        Group((back.root,), chain(rotation(180), translation(width, middle)), clip),
    ]
    if marks_folds:
        nodes.append(Path(_folds(width, middle, height), None, FOLD_LINE))
    return Drawing(width, 2 * middle, Group(tuple(nodes)))


def folds(strip: Side) -> Outline:
    """Returns the three lines on which a strip is folded."""
    return _folds(strip.drawing.width, strip.drawing.height / 2, strip.panels[0].box.height)


def _folds(width: float, middle: float, panel_height: float) -> Outline:
    lines: Outline = ()
    for y in (middle - panel_height, middle, middle + panel_height):
        lines += polyline([(0, y), (width, y)])
    return lines
