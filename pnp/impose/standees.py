"""A standee as one strip: foot, back, face, foot. Folded, the feet overlap and it stands like a tent."""

from collections.abc import Sequence

from pnp.drawing import Drawing, Group, Node, Path
from pnp.geometry import Box, chain, polyline, rectangle, rotation, translation
from pnp.impose.marks import FOLD_LINE
from pnp.impose.sheets import Piece
from pnp.units import BLEED, STANDEE_FOOT

_LONGEST_FOOT = 25


def strips(pieces: Sequence[Piece]) -> list[Piece]:
    """A standee with no back shows its face both ways."""
    drawn: dict[tuple[Drawing, Drawing], Drawing] = {}
    found = []
    for face, back in pieces:
        sides = face.drawing, (back or face).drawing
        if sides not in drawn:
            drawn[sides] = _strip(*sides)
        middle = drawn[sides].height / 2
        panels = [(face, face.drawing.box.moved(0, middle), 0)]
        panels += [(back, face.drawing.box.moved(0, middle - face.drawing.height), 180)] if back else []
        found.append(Piece(face._replace(drawing=drawn[sides], panels=tuple(panels))))
    return found


def _strip(face: Drawing, back: Drawing) -> Drawing:
    width, height = face.width, face.height
    middle = height + min(height * STANDEE_FOOT, _LONGEST_FOOT)
    # Each side stops at the fold on top, and bleeds everywhere else.
    clip = rectangle(Box(-BLEED, 0, width + 2 * BLEED, height + BLEED))
    nodes: list[Node] = [
        Group((face.root,), translation(0, middle), clip),
        Group((back.root,), chain(rotation(180), translation(width, middle)), clip),
    ]
    folds = (segment for y in (middle - height, middle, middle + height) for segment in polyline([(0, y), (width, y)]))
    return Drawing(width, 2 * middle, Group((*nodes, Path(tuple(folds), None, FOLD_LINE))))
