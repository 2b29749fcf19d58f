"""Turns a Drawing into line art, for cheap prototypes. Lines keep their colours, so that pieces still differ."""

from collections.abc import Iterator

from pnp.core.records import replace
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
    stretching,
    transformed,
    transformed_box,
)
from pnp.graphics.measuring import bounds
from pnp.graphics.nodes import GlyphRun, Gradient, Group, Halo, Image, Node, Path, Stroke
from pnp.graphics.outlines import stroked, united

# In mm: the width of an outline, and the most that a stroke keeps.
_LINE = 0.16
_WIDEST_LINE = 0.35
# In mm: the frame that stands for a background.
_FRAME = 0.6
_FRAME_INSET = 1.2
# What stays solid, in mm and mm²: rules, pips and specks, but nothing that text could stand on.
_THIN = 0.5
_BELOW_TEXT = 2.4
_SMALL_AREA = 16
# The lightness of a colour that passes for paper, and of one that is too light for a thin line.
_PAPERLIKE = 0.93
_LIGHT = 0.6
# In mm: a stroke this wide is an area rather than a line.
_BAND = 1.5


class LineArt:
    """Converts drawings, and each node and picture that they share only once."""

    def __init__(self) -> None:
        self._nodes: dict[tuple[Node, float], Node] = {}
        self._drawings: dict[Drawing, Drawing] = {}
        self._bitmaps: dict[str, Bitmap] = {}

    def piece(self, drawing: Drawing) -> Drawing:
        if drawing not in self._drawings:
            self._drawings[drawing] = replace(drawing, root=Group((self._node(drawing.root, 1), *_frame(drawing))))
        return self._drawings[drawing]

    def page(self, drawing: Drawing) -> Drawing:
        return replace(drawing, root=Group((self._node(drawing.root, 1),)))

    def _node(self, node: Node, scale: float) -> Node:
        """`scale` is the mm in one of the node's units. It is rounded, so that art of nearly one size is shared."""
        scale = float(f"{scale:.2g}")
        if (node, scale) not in self._nodes:
            self._nodes[node, scale] = self._converted(node, scale)
        return self._nodes[node, scale]

    def _converted(self, node: Node, scale: float) -> Node:
        if isinstance(node, Halo):
            # It still separates the letters from the lines beneath them.
            return recolored(node, lambda _: WHITE)
        if isinstance(node, Group):
            inner_scale = (scale * magnification(node.transform)) or 1
            children = tuple(self._node(child, inner_scale) for child in node.children)
            return replace(node, blend="normal", children=children)
        if isinstance(node, GlyphRun):
            return replace(node, color=BLACK if node.color.lightness > _PAPERLIKE else _legible(node.color))
        if isinstance(node, Image):
            return Image(self._sketch(node.bitmap), node.box)
        if not node.outline:
            return node
        if node.stroke and node.stroke.width * scale >= _BAND:
            return _band(node, node.stroke, scale)
        return _outlined(node, scale)

    def _sketch(self, bitmap: Bitmap) -> Bitmap:
        from pnp.art.pictures import sketched

        if bitmap.digest not in self._bitmaps:
            self._bitmaps[bitmap.digest] = sketched(bitmap)
        return self._bitmaps[bitmap.digest]


def _frame(drawing: Drawing) -> Iterator[Node]:
    """A colour that runs off the edge has no outline to show, so it becomes part of a frame just inside the cut."""
    inner = drawing.box.grown(-min(_FRAME_INSET, drawing.size.shorter / 4))
    frame = transformed(drawing.cut, stretching(drawing.box, inner))
    for path, matrix in _reaching_out(drawing.root, IDENTITY, inner):
        if path.fill:
            line = Path(frame, None, Stroke(_flat(path.fill), _FRAME))
            yield Group((line,), clip=transformed(path.outline, matrix))


def _band(path: Path, stroke: Stroke, scale: float) -> Node:
    """A wide stroke, such as a road, is outlined as any other area is."""
    parts = []
    if path.fill:
        parts.append(replace(path, stroke=None))
    area = stroked(path.outline, stroke)
    edge = united([(area, False)]) if area else ()
    if edge:
        parts.append(Path(edge, stroke.color))
    return Group(tuple(_outlined(part, scale) for part in parts))


def _outlined(path: Path, scale: float) -> Path:
    stroke = path.stroke
    if stroke:
        stroke = stroke._replace(color=_legible(stroke.color), width=min(stroke.width, _WIDEST_LINE / scale))
    if path.fill is None:
        return replace(path, stroke=stroke)
    fill = _flat(path.fill)
    if _stays_solid(path, fill, scale):
        return replace(path, fill=fill, stroke=stroke)
    stroke = stroke or Stroke(fill, _LINE / scale, join="round")
    # White still covers what is beneath, so the drawing keeps its depth.
    return replace(path, fill=WHITE, stroke=stroke._replace(color=_legible(fill)))


def _stays_solid(path: Path, fill: Color, scale: float) -> bool:
    sizes = [enclosing(ring).size for ring in flattened(path.outline, steps=2)]
    breadth = max(size.shorter for size in sizes) * scale
    length = max(size.longer for size in sizes) * scale
    is_speck = length <= 2 * _THIN
    is_mark = breadth <= _THIN or (breadth <= _BELOW_TEXT and breadth * length <= _SMALL_AREA)
    return is_speck or (is_mark and fill.lightness < _LIGHT)


def _flat(fill: Color | Gradient) -> Color:
    """Returns a gradient's darkest colour, and a colour as it is."""
    if isinstance(fill, Color):
        return fill
    return min((color for _, color in fill.stops), key=lambda color: color.lightness)


def _legible(color: Color) -> Color:
    """Returns the colour made dark enough to show as a thin line on white."""
    if color.lightness > _PAPERLIKE:
        return GREY
    if color.lightness <= _LIGHT:
        return color
    red, green, blue = (round(channel * _LIGHT / color.lightness) for channel in color.rgb)
    return Color((red, green, blue))


def _reaching_out(node: Node, matrix: Matrix, inner: Box) -> Iterator[tuple[Path, Matrix]]:
    """Yields the paths that reach the edge of the inner box, with their transforms."""
    if isinstance(node, Path) and _reaches_edge(node, matrix, inner):
        yield node, matrix
    if not isinstance(node, Group) or (node.shared and not _reaches_edge(node, matrix, inner)):
        return
    matrix = chain(node.transform, matrix)
    # What a clip keeps clear of the edge doesn't reach it.
    if node.clip and transformed_box(outline_box(node.clip), matrix).within(inner):
        return
    for child in node.children:
        yield from _reaching_out(child, matrix, inner)


def _reaches_edge(node: Node, matrix: Matrix, inner: Box) -> bool:
    ink = bounds(node)
    if ink is None:
        return False
    ink = transformed_box(ink, matrix)
    return not ink.within(inner) and ink.overlap(inner.grown(_FRAME)) is not None
