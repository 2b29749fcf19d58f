"""A Drawing as line art, for cheap prototypes. Lines keep their colours, so pieces can still be told apart."""

from collections.abc import Iterator
from dataclasses import replace

from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.changing import recolored
from pnp.graphics.color import BLACK, GREY, WHITE, Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import (
    IDENTITY,
    Box,
    Matrix,
    chain,
    enclosing,
    flattened,
    magnification,
    outline_box,
    transformed,
    transformed_box,
)
from pnp.graphics.measuring import bounds
from pnp.graphics.nodes import GlyphRun, Gradient, Group, Halo, Image, Node, Path, Stroke
from pnp.graphics.outlines import stroked, united

_LINE, _WIDEST_LINE, _FRAME, _FRAME_INSET = 0.16, 0.35, 0.6, 1.2
# What stays solid, in mm and mm²: rules, pips and specks, but nothing that text could stand on.
_THIN, _BELOW_TEXT, _SMALL = 0.5, 2.4, 16
_PAPERLIKE, _LIGHT = 0.93, 0.6
# In mm: a stroke this wide is an area rather than a line.
_BAND = 1.5


class LineArt:
    def __init__(self) -> None:
        self._nodes: dict[tuple[Node, float], Node] = {}
        self._drawings: dict[Drawing, Drawing] = {}
        self._bitmaps: dict[str, Bitmap] = {}

    def piece(self, drawing: Drawing) -> Drawing:
        """A colour that runs off the edge has no outline to show, so it becomes a frame just inside the cut."""
        if drawing not in self._drawings:
            inner = drawing.box.grown(-min(_FRAME_INSET, drawing.width / 4, drawing.height / 4))
            frame = transformed(
                drawing.cut, (inner.width / drawing.width, 0, 0, inner.height / drawing.height, inner.x, inner.y)
            )
            stripes = tuple(
                Group((Path(frame, None, Stroke(_flat(path.fill), _FRAME)),), clip=transformed(path.outline, matrix))
                for path, matrix in _reaching_out(drawing.root, IDENTITY, inner)
                if path.fill
            )
            self._drawings[drawing] = replace(drawing, root=Group((self._node(drawing.root, 1), *stripes)))
        return self._drawings[drawing]

    def page(self, drawing: Drawing) -> Drawing:
        return replace(drawing, root=Group((self._node(drawing.root, 1),)))

    def _node(self, node: Node, scale: float) -> Node:
        """`scale` is the mm in one of the node's units."""
        if (key := (node, float(f"{scale:.2g}"))) not in self._nodes:
            self._nodes[key] = self._converted(*key)
        return self._nodes[key]

    def _converted(self, node: Node, scale: float) -> Node:
        if isinstance(node, Halo):
            # It still parts the letters from the lines beneath them.
            return recolored(node, lambda _: WHITE)
        if isinstance(node, Group):
            inner = scale * magnification(node.transform) or 1
            return replace(node, blend="normal", children=tuple(self._node(child, inner) for child in node.children))
        if isinstance(node, GlyphRun):
            return replace(node, color=BLACK if node.color.lightness > _PAPERLIKE else _legible(node.color))
        if isinstance(node, Image):
            if node.bitmap.digest not in self._bitmaps:
                from pnp.art.pictures import sketched

                self._bitmaps[node.bitmap.digest] = sketched(node.bitmap)
            return replace(node, bitmap=self._bitmaps[node.bitmap.digest])
        if node.outline and node.stroke and node.stroke.width * scale >= _BAND:
            return _band(node, node.stroke, scale)
        return _outlined(node, scale) if node.outline else node


def _band(path: Path, stroke: Stroke, scale: float) -> Node:
    """A wide stroke, such as a road, is outlined as any other area is."""
    area = stroked(path.outline, stroke)
    parts = [replace(path, stroke=None)] if path.fill else []
    parts += [Path(edge, stroke.color)] if area and (edge := united([(area, False)])) else []
    return Group(tuple(_outlined(part, scale) for part in parts))


def _outlined(path: Path, scale: float) -> Path:
    stroke = path.stroke and path.stroke._replace(
        color=_legible(path.stroke.color), width=min(path.stroke.width, _WIDEST_LINE / scale)
    )
    if path.fill is None:
        return replace(path, stroke=stroke)
    fill, boxes = _flat(path.fill), [enclosing(ring) for ring in flattened(path.outline, steps=2)]
    breadth, length = (max(extreme(box[2:]) for box in boxes) * scale for extreme in (min, max))
    is_mark = breadth <= _THIN or (breadth <= _BELOW_TEXT and breadth * length <= _SMALL)
    if (is_mark and fill.lightness < _LIGHT) or length <= 2 * _THIN:
        return replace(path, fill=fill, stroke=stroke)
    # White still covers what is beneath, so the drawing keeps its depth.
    return replace(
        path, fill=WHITE, stroke=(stroke or Stroke(fill, _LINE / scale, join="round"))._replace(color=_legible(fill))
    )


def _flat(fill: Color | Gradient) -> Color:
    return (
        min((color for _, color in fill.stops), key=lambda color: color.lightness)
        if isinstance(fill, Gradient)
        else fill
    )


def _legible(color: Color) -> Color:
    """Dark enough to show as a thin line on white."""
    if color.lightness > _PAPERLIKE:
        return GREY
    if color.lightness <= _LIGHT:
        return color
    red, green, blue = (round(channel * _LIGHT / color.lightness) for channel in color.rgb)
    return Color((red, green, blue))


def _reaching_out(node: Node, matrix: Matrix, inner: Box) -> Iterator[tuple[Path, Matrix]]:
    if isinstance(node, Path) or (isinstance(node, Group) and node.shared):
        ink = bounds(node)
        if (
            ink is None
            or transformed_box(ink, matrix).within(inner)
            or not transformed_box(ink, matrix).overlap(inner.grown(_FRAME))
        ):
            return
    if isinstance(node, Path):
        yield node, matrix
    elif isinstance(node, Group):
        # What a clip keeps clear of the edge doesn't reach it.
        onward = chain(node.transform, matrix)
        if not (node.clip and transformed_box(outline_box(node.clip), onward).within(inner)):
            for child in node.children:
                yield from _reaching_out(child, onward, inner)
