"""The net of a tuck box, and a band for a pack of cards. Stock layouts give them their look."""

from pnp.graphics.color import GREY
from pnp.graphics.drawing import Drawing, Group, Node, Path, Stroke
from pnp.graphics.geometry import Box, Pair, polygon, polyline
from pnp.layout.piece_set import PieceSet
from pnp.model.expressions import Scope

GLUE, TUCK = 10.0, 13.0
_BAND_HEIGHT = 24.0
_CREASE = Stroke(GREY, 0.15, dash=(1.2, 1.2))


def net_size(width: float, height: float, depth: float) -> tuple[float, float]:
    return 2 * (width + depth) + GLUE, height + 2 * (depth + TUCK)


def tuck_box(piece_set: PieceSet, width: float, height: float, depth: float, fields: Scope) -> Drawing:
    """Left to right: back, side, front, side, glue flap. The lid and the base hinge on the back."""
    top, dust = depth + TUCK, min(depth + TUCK - 3, width * 0.3)
    side, front, far, seam = width, width + depth, 2 * width + depth, 2 * (width + depth)
    slope = min(2.0, depth / 4)

    def rim(notch: float) -> list[Pair]:
        lid = [(0, TUCK), (1, 4), (5, 0), (side - 5, 0), (side - 1, 4), (side, TUCK), (side, top)]
        flaps = [
            [(left + slope, top - dust), (right - slope, top - dust), (right, top)]
            for left, right in ((side, front), (far, seam))
        ]
        middle = (front + far) / 2
        thumb = [
            (middle - 9, top),
            (middle - 6, top + notch * 0.75),
            (middle, top + notch),
            (middle + 6, top + notch * 0.75),
            (middle + 9, top),
        ]
        return [*lid, *flaps[0], *thumb, (far, top), *flaps[1]]

    size, bottom = net_size(width, height, depth), top + height
    points = [
        *rim(5),
        (seam + GLUE, top + 4),
        (seam + GLUE, bottom - 4),
        *((x, size[1] - y) for x, y in reversed(rim(0))),
    ]
    creases = [[(x, top), (x, bottom)] for x in (side, front, far, seam)]
    creases += [[(left, y), (right, y)] for y in (top, bottom) for left, right in ((0, front), (far, seam))]
    creases += [[(0, y), (side, y)] for y in (TUCK, size[1] - TUCK)]
    panels = {
        "back": Box(0, top, width, height),
        "front": Box(front, top, width, height),
        "lid": Box(0, TUCK, width, depth),
        "base": Box(0, bottom, width, depth),
        "glue": Box(seam, top, GLUE, height),
    }
    # A side is laid out lying down, and turned upright about its middle.
    sides = [[left + depth / 2 - height / 2, top + height / 2 - depth / 2, height, depth] for left in (side, far)]
    art = piece_set.diagram(
        "box", *size, {**fields, "sides": sides, "depth": depth, **{name: list(box) for name, box in panels.items()}}
    )
    return Drawing(*size, Group((art.root, _creased(creases))), polygon(points))


def band(piece_set: PieceSet, layout: str, width: float, depth: float, fields: Scope) -> Drawing:
    """Left to right: half the back, a side, the front, a side, and the other half with room for glue."""
    front = width / 2 + depth
    length = 2 * (width + depth) + GLUE
    art = piece_set.diagram(layout, length, _BAND_HEIGHT, {**fields, "front": [front, 0, width, _BAND_HEIGHT]})
    creases = [[(x, 0), (x, _BAND_HEIGHT)] for x in (front - depth, front, front + width, front + width + depth)]
    return Drawing(length, _BAND_HEIGHT, Group((art.root, _creased(creases))))


def _creased(lines: list[list[Pair]]) -> Node:
    return Path(tuple(segment for line in lines for segment in polyline(line)), None, _CREASE)
