"""Crop marks, cut lines and the place for a sheet's label."""

from collections.abc import Sequence

from pnp.graphics.color import BLACK, GREY, WHITE
from pnp.graphics.drawing import Group, Node, Path, Stroke
from pnp.graphics.geometry import Box, Outline, Pair, Segment, enclosing, polyline, rectangle, transformed
from pnp.impose.sheets import LABEL_HEIGHT, Placed

HAIRLINE = Stroke(BLACK, 0.12)
FOLD_LINE = Stroke(GREY, 0.2, dash=(2, 1.5))
# Marks that lie on the art are black and white, so that they show on any colour.
_HALO, _CUT_LINE = Stroke(WHITE, 0.42), (Stroke(WHITE, 0.18), Stroke(BLACK, 0.18, dash=(1.2, 0.6)))
_TICK, _SHORTEST_TICK, _TICK_GAP, _CROSS = 4.0, 1.2, 0.4, 1.2


def label_strip(placed: Sequence[Placed], printable: Box) -> Box:
    """Finds a free margin for the label, the bottom one if it can. On a full page it overlaps the piece."""
    foot = Box(printable.x, printable.bottom - LABEL_HEIGHT, printable.width, LABEL_HEIGHT)
    side = Box(printable.right - LABEL_HEIGHT, printable.y, LABEL_HEIGHT, printable.height)
    strips = (foot, side, foot._replace(y=printable.y), side._replace(x=printable.x))
    for taken in ([one.inked for one in placed], [one.box for one in placed]):
        if free := [strip for strip in strips if not any(strip.overlap(box) for box in taken)]:
            return free[0]
    return foot if placed[0].box == printable else foot.moved(0, LABEL_HEIGHT + 0.2)


def crop_marks(block: Sequence[Placed], bleed: float, obstacles: Sequence[Box], printable: Box) -> list[Node]:
    """Ticks outside the bleed at both ends of each cut; where they don't fit, crosses on the corners."""
    if block[0].side.drawing.outline and not block[0].tile:
        return [line for one in block for line in cut_line(transformed(one.side.drawing.cut, one.transform))]
    whole = enclosing(corner for one in block for corner in one.box.corners)
    corners = sorted({(round(x, 4), round(y, 4)) for one in block for x, y in one.box.corners})
    start = bleed + _TICK_GAP
    segments: list[Segment] = []
    crossed: set[Pair] = set()
    for axis in (0, 1):
        for at in sorted({corner[axis] for corner in corners}):
            if axis == 0:
                ends = [((at, whole.y - start), (0, -1)), ((at, whole.bottom + start), (0, 1))]
            else:
                ends = [((whole.x - start, at), (-1, 0)), ((whole.right + start, at), (1, 0))]
            for point, direction in ends:
                if tick := _tick(point, direction, obstacles, printable):
                    segments += polyline(tick)
                else:
                    crossed.update(corner for corner in corners if corner[axis] == at)
    crosses: list[Segment] = []
    for x, y in sorted(crossed):
        crosses += polyline([(max(x - _CROSS, printable.x), y), (min(x + _CROSS, printable.right), y)])
        crosses += polyline([(x, max(y - _CROSS, printable.y)), (x, min(y + _CROSS, printable.bottom))])
    halo = [Group((Path(tuple(crosses), None, _HALO),), clip=rectangle(printable))] if crosses else []
    return [*halo, Path((*segments, *crosses), None, HAIRLINE)]


def cut_line(outline: Outline) -> list[Node]:
    return [Path(outline, None, stroke) for stroke in _CUT_LINE]


def _tick(start: Pair, direction: Pair, obstacles: Sequence[Box], printable: Box) -> list[Pair]:
    for length in (_TICK, _TICK / 2, _SHORTEST_TICK):
        end = (start[0] + direction[0] * length, start[1] + direction[1] * length)
        inside = all(
            printable.x <= x + 1e-3
            and x - 1e-3 <= printable.right
            and printable.y <= y + 1e-3
            and y - 1e-3 <= printable.bottom
            for x, y in (start, end)
        )
        if inside and not any(enclosing([start, end]).grown(0.1).overlap(box) for box in obstacles):
            return [start, end]
    return []
