"""Crop marks, cut lines and the place for a sheet's label."""

from collections.abc import Sequence

from pnp.core.records import Record
from pnp.graphics.color import BLACK, WHITE
from pnp.graphics.geometry import Box, Outline, Point, Segment, enclosing, polyline, rectangle, transformed
from pnp.graphics.nodes import Group, Node, Path, Stroke
from pnp.impose.sheets import LABEL_HEIGHT, Placed, Printer

HAIRLINE = Stroke(BLACK, 0.12)
# Marks that lie on the art are black and white, so that they show on any colour.
_HALO = Stroke(WHITE, 0.42)
_CUT_LINE = (Stroke(WHITE, 0.18), Stroke(BLACK, 0.18, dash=(1.2, 0.6)))
# In mm. A tick is the first of these that there is room for.
_TICK_LENGTHS = (4.0, 2.0, 1.2)
_TICK_GAP = 0.4
_CROSS_ARM = 1.2


class _Ray(Record):
    """Where a tick starts, and the direction in which it runs."""

    start: Point
    dx: int
    dy: int


class _StraightCut(Record):
    """A cut right across a block: the corners that lie on it, and the ticks at its two ends."""

    corners: list[Point]
    ends: tuple[_Ray, _Ray]


def label_strip(placed: Sequence[Placed], printable: Box) -> Box:
    """Finds a free margin for the label, the bottom one if it can. On a full page it overlaps the piece."""
    bottom = Box(printable.x, printable.bottom - LABEL_HEIGHT, printable.width, LABEL_HEIGHT)
    right = Box(printable.right - LABEL_HEIGHT, printable.y, LABEL_HEIGHT, printable.height)
    top = bottom._replace(y=printable.y)
    left = right._replace(x=printable.x)
    with_bleed = [side.inked for side in placed]
    trims = [side.box for side in placed]
    for obstacles in (with_bleed, trims):
        for strip in (bottom, right, top, left):
            if not any(map(strip.overlap, obstacles)):
                return strip
    if placed[0].box == printable:
        return bottom
    return bottom.moved(0, LABEL_HEIGHT + 0.2)


def cut_marks(block: Sequence[Placed], obstacles: Sequence[Box], printer: Printer) -> list[Node]:
    """Returns the marks by which a block is cut, of the kind that was asked for."""
    if printer.marks == "none":
        return []
    if block[0].side.drawing.outline and not block[0].tile:
        return _outlines_to_cut(block)
    ticks = _crop_marks(block, printer.outer_bleed, obstacles, printer.printable)
    if printer.marks != "lines":
        return ticks
    lines: list[Segment] = []
    for cut in _straight_cuts(block, printer.outer_bleed + _TICK_GAP):
        lines += polyline([ray.start for ray in cut.ends])
    return [Group(tuple(cut_line(tuple(lines))), clip=rectangle(printer.printable)), *ticks]


def _crop_marks(block: Sequence[Placed], bleed: float, obstacles: Sequence[Box], printable: Box) -> list[Node]:
    """Returns ticks outside the bleed at both ends of each cut; where they don't fit, crosses on the corners."""
    lines: list[Segment] = []
    crossed: set[Point] = set()
    for cut in _straight_cuts(block, bleed + _TICK_GAP):
        for ray in cut.ends:
            tick = _tick(ray, obstacles, printable)
            if tick:
                lines += tick
            else:
                crossed.update(cut.corners)
    crosses = tuple(segment for corner in sorted(crossed) for segment in _cross(corner, printable))
    marks: list[Node] = []
    if crosses:
        marks.append(Group((Path(crosses, None, _HALO),), clip=rectangle(printable)))
    marks.append(Path((*lines, *crosses), None, HAIRLINE))
    return marks


def cut_line(outline: Outline) -> list[Node]:
    """Returns the dashed line along which a shaped piece is cut."""
    return [Path(outline, None, stroke) for stroke in _CUT_LINE]


def _outlines_to_cut(block: Sequence[Placed]) -> list[Node]:
    lines = []
    for placed in block:
        lines += cut_line(transformed(placed.side.drawing.cut, placed.transform))
    return lines


def _straight_cuts(block: Sequence[Placed], clearance: float) -> list[_StraightCut]:
    """Returns the block's upright cuts and then its level ones. Their ticks start `clearance` outside the block."""
    exact_corners = [corner for placed in block for corner in placed.box.corners]
    whole = enclosing(exact_corners)
    corners = {Point(round(x, 4), round(y, 4)) for x, y in exact_corners}
    cuts = []
    for x in sorted({corner.x for corner in corners}):
        up = _Ray(Point(x, whole.y - clearance), 0, -1)
        down = _Ray(Point(x, whole.bottom + clearance), 0, 1)
        cuts.append(_StraightCut([corner for corner in corners if corner.x == x], (up, down)))
    for y in sorted({corner.y for corner in corners}):
        left = _Ray(Point(whole.x - clearance, y), -1, 0)
        right = _Ray(Point(whole.right + clearance, y), 1, 0)
        cuts.append(_StraightCut([corner for corner in corners if corner.y == y], (left, right)))
    return cuts


def _tick(ray: _Ray, obstacles: Sequence[Box], printable: Box) -> Outline:
    """Returns the longest tick that can be printed and touches nothing. It is empty if there is none."""
    for length in _TICK_LENGTHS:
        ends = [ray.start, ray.start.moved(ray.dx * length, ray.dy * length)]
        box = enclosing(ends)
        if box.within(printable.grown(1e-3)) and not any(map(box.grown(0.1).overlap, obstacles)):
            return polyline(ends)
    return ()


def _cross(center: Point, printable: Box) -> Outline:
    x, y = center
    level = polyline([(max(x - _CROSS_ARM, printable.x), y), (min(x + _CROSS_ARM, printable.right), y)])
    upright = polyline([(x, max(y - _CROSS_ARM, printable.y)), (x, min(y + _CROSS_ARM, printable.bottom))])
    return level + upright
