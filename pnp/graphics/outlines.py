"""Makes outlines from others, through Skia: a stroke's own edge, unions, and one winding rule from the other."""

from collections.abc import Iterable
from typing import Any

from pnp.graphics.geometry import Outline, Pair, flattened, outline_box, polygon, scaling, transformed
from pnp.graphics.nodes import Stroke
from pnp.graphics.pen import OutlinePen

# Skia's tolerance is fixed, so shapes are enlarged to this size while it works.
_WORKING_SIZE = 4000


def stroked(outline: Outline, stroke: Stroke) -> Outline:
    """Returns the area that the stroke inks, to be filled by the nonzero rule."""
    import pathops

    scale = _WORKING_SIZE / (outline_box(outline).size.longer + stroke.width)
    path = _skia_path(outline, scale)
    cap = pathops.LineCap[f"{stroke.cap.upper()}_CAP"]
    join = pathops.LineJoin[f"{stroke.join.upper()}_JOIN"]
    dash = [length * scale for length in stroke.dash]
    # Skia needs a gap for each dash. SVG goes through an odd list twice.
    if len(dash) % 2:
        dash *= 2
    path.stroke(stroke.width * scale, cap, join, stroke.miter_limit, dash or None, stroke.dash_offset * scale)
    path.convertConicsToQuads()
    return _outline(path, scale)


def nonzero(outline: Outline) -> Outline:
    """Returns what the even-odd rule fills of the outline, as an outline for the nonzero rule."""
    return united([(outline, True)])


def united(parts: Iterable[tuple[Outline, bool]]) -> Outline:
    """Returns one outline for the nonzero rule. Each part comes with whether it is filled by the even-odd rule."""
    import pathops

    segments: Outline = ()
    for outline, even_odd in parts:
        scale = _WORKING_SIZE / (outline_box(outline).size.longer or 1)
        path = _skia_path(outline, scale)
        rule = pathops.FillType.EVEN_ODD if even_odd else pathops.FillType.WINDING
        path.fillType = rule
        try:
            path.simplify(keep_starting_points=False)
        except pathops.PathOpsError:
            # Skia gives up on a few tangled curves, but not on their chords.
            chords = tuple(segment for ring in flattened(outline, 32) for segment in polygon(ring))
            path = _skia_path(chords, scale)
            path.fillType = rule
            path.simplify(keep_starting_points=False)
        segments += _outline(path, scale)
    return segments


class Area:
    """The inside of an outline, by the nonzero rule."""

    def __init__(self, outline: Outline) -> None:
        box = outline_box(outline)
        self._scale = _WORKING_SIZE / (box.size.longer or 1)
        self._path = _skia_path(outline, self._scale)

    def contains(self, point: Pair) -> bool:
        x, y = point
        return bool(self._path.contains((x * self._scale, y * self._scale)))

    def shared_with(self, outline: Outline) -> Outline:
        """Returns the part of that outline's inside that is in this area too, or all of it if Skia gives up."""
        import pathops

        try:
            shared = pathops.op(self._path, _skia_path(outline, self._scale), pathops.PathOp.INTERSECTION)
        except pathops.PathOpsError:
            return outline
        return _outline(shared, self._scale)


def _skia_path(outline: Outline, scale: float) -> Any:
    import pathops

    path = pathops.Path()
    verbs = {"M": path.moveTo, "L": path.lineTo, "C": path.cubicTo, "Z": path.close}
    for verb, numbers in transformed(outline, scaling(scale, scale)):
        verbs[verb](*numbers)
    return path


def _outline(path: Any, scale: float) -> Outline:
    pen = OutlinePen()
    steps: dict[str, Any] = {
        "MOVE": pen.moveTo,
        "LINE": pen.lineTo,
        "QUAD": pen.qCurveTo,
        "CUBIC": pen.curveTo,
        "CLOSE": pen.closePath,
    }
    for verb, points in path:
        steps[verb.name](*points)
    return transformed(tuple(pen.segments), scaling(1 / scale, 1 / scale))
