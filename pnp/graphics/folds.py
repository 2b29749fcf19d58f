"""The marks that show where a piece is folded and glued. Creases are dotted, and nothing else that pnp prints is."""

from itertools import pairwise

from pnp.core.records import replace
from pnp.graphics.color import BLACK, GREY, WHITE
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Outline, Point, Segment, flattened, outline_box, polyline, rectangle
from pnp.graphics.nodes import Group, Node, Path, Stroke

# A dash with no length to speak of, and round ends, is a dot.
_DOTS = (0.01, 1.49)
# A black dot on a white one shows on any colour, and hides in the crease once that is folded.
_CREASE_STROKES = (Stroke(WHITE, 0.6, cap="round", dash=_DOTS), Stroke(BLACK, 0.3, cap="round", dash=_DOTS))
_HATCH = Stroke(GREY, 0.2)
# In mm: between the lines of the hatching, and round it, so that none shows at a joint.
_HATCH_STEP = 1.4
_HATCH_INSET = 1.2


def crease_marks(creases: Outline) -> list[Node]:
    """Returns the dotted lines that show where to fold."""
    if not creases:
        return []
    return [Path(creases, None, stroke) for stroke in _CREASE_STROKES]


def with_crease_marks(drawing: Drawing) -> Drawing:
    """Returns the drawing with its creases marked on its art."""
    if not drawing.creases:
        return drawing
    return replace(drawing, root=Group((drawing.root, *crease_marks(drawing.creases))))


def glue_mark(tab: Outline) -> Node:
    """Returns a white, hatched patch inside a tab, which shows where the glue goes."""
    whole = outline_box(tab)
    patch = whole.grown(-min(_HATCH_INSET, whole.size.shorter / 4))
    lines: list[Segment] = []
    x = patch.x
    while x < patch.right + patch.height:
        lines += polyline([(x, patch.y), (x - patch.height, patch.bottom)])
        x += _HATCH_STEP
    hatching = Group((Path(rectangle(patch), WHITE), Path(tuple(lines), None, _HATCH)), clip=rectangle(patch))
    return Group((hatching,), clip=tab)


def creases_within(creases: Outline, box: Box) -> Outline:
    """Returns the parts of the creases that lie in the box, as straight lines."""
    parts: list[Segment] = []
    for points in flattened(_without_closing(creases), steps=24):
        for start, end in pairwise(points):
            parts += _line_within(Point(*start), Point(*end), box)
    return tuple(parts)


def _without_closing(outline: Outline) -> Outline:
    """Returns the outline with a plain line in the place of each `Z`."""
    segments: list[Segment] = []
    start: tuple[float, ...] = ()
    for verb, numbers in outline:
        if verb == "M":
            start = numbers
        segments.append(("L", start) if verb == "Z" else (verb, numbers))
    return tuple(segments)


def _line_within(start: Point, end: Point, box: Box) -> Outline:
    """Returns the part of a line that lies in the box, which may be none."""
    dx = end.x - start.x
    dy = end.y - start.y
    # Both are shares of the line's length.
    enters = 0.0
    leaves = 1.0
    for origin, run, low, high in ((start.x, dx, box.x, box.right), (start.y, dy, box.y, box.bottom)):
        if run:
            near, far = sorted([(low - origin) / run, (high - origin) / run])
            enters = max(enters, near)
            leaves = min(leaves, far)
        elif not low < origin < high:
            return ()
    if enters >= leaves:
        return ()
    return polyline([start.moved(dx * enters, dy * enters), start.moved(dx * leaves, dy * leaves)])
