"""Any SVG art as vectors: svglib reads it, and its shapes become our nodes."""

import base64
import binascii
import logging
import posixpath
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote

from lxml import etree
from reportlab.graphics import shapes
from svglib import svglib

from pnp import limits
from pnp.color import Color
from pnp.drawing import Gradient, Group, Image, Node, Path, Stroke
from pnp.findings import Place, Problem
from pnp.geometry import IDENTITY, Box, Matrix, Outline, Segment, ellipse, polyline, rectangle
from pnp.source.folder import Folder
from pnp.source.pictures import bitmap_of, read_picture

_TEXT = "Convert the text to paths in your editor, or set it with a text layer."
_FLATTEN = "Redraw it with plain shapes, or export the picture as PNG."
_NOT_DRAWN = {"text": _TEXT, "flowRoot": _TEXT, "foreignObject": _FLATTEN, "pattern": _FLATTEN, "mask": _FLATTEN}
_DRAWN_WITHOUT = ("filter", "marker")
_DEEPEST = 200
_VERBS = (("M", 2), ("L", 2), ("C", 6), ("Z", 0))


def read_svg(
    root: Any, data: bytes, folder: Folder, name: str, current: Color, warn: Callable[[Problem], None]
) -> tuple[float, float, Group]:
    file = folder.label + name
    _vet(root, data, folder, name, warn)
    if "color" not in root.attrib:
        root.set("color", current.hex)
    _size_by_view_box(root, file)
    _refuse_vast(root, file)
    renderer = svglib.SvgRenderer(None)
    try:
        with _complaints() as complaints:
            drawing = renderer.render(root)
        nodes = _Walker(renderer.shape_converter).nodes(drawing.contents[0])
    except Problem:
        raise
    except Exception as error:  # svglib raises whatever its arithmetic meets
        hint = "Save it again as plain SVG from your editor."
        raise Problem("bad-picture", f"this SVG can't be read: {error}", hint, Place(file, 1)) from error
    for complaint in dict.fromkeys(complaints):
        warn(
            Problem("unsupported-svg", f"part of this art may be missing: {complaint[:200]}", _FLATTEN, Place(file, 1))
        )
    page = Box(0, 0, drawing.width, drawing.height)
    upright = Group(tuple(nodes), (1, 0, 0, -1, 0, page.height))
    return page.width, page.height, Group((upright,), clip=rectangle(page), shared=True)


@contextmanager
def _complaints() -> Iterator[list[str]]:
    """What svglib skips, it only logs."""
    heard: list[str] = []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            heard.append(record.getMessage())

    logger, listener = logging.getLogger("svglib"), Listener(logging.WARNING)
    logger.addHandler(listener)
    try:
        yield heard
    finally:
        logger.removeHandler(listener)


def _vet(root: Any, data: bytes, folder: Folder, name: str, warn: Callable[[Problem], None]) -> None:
    """Tell of what svglib would drop without a word, and put linked pictures inside."""
    used = {found.decode("utf-8", "replace") for found in re.findall(rb"url\(\s*(?:['\"]|&quot;)?#([^)'\"&\s]+)", data)}
    for element in root.iter(etree.Element):
        tag, place = element.tag.rpartition("}")[2], Place(folder.label + name, element.sourceline or 1)
        in_use = element.get("id") in used
        if tag in _NOT_DRAWN and (in_use or "".join(element.itertext()).strip()):
            raise Problem("unsupported-svg", f"<{tag}> in SVG art can't be printed", _NOT_DRAWN[tag], place)
        if tag in _DRAWN_WITHOUT and in_use:
            warn(Problem("unsupported-svg", f"the art is drawn without its <{tag}>", _FLATTEN, place))
        if tag == "stop" and re.search(r"stop-opacity\W+0", etree.tostring(element).decode()):
            warn(Problem("unsupported-svg", "this gradient is drawn without its fade to clear", _FLATTEN, place))
        for key, link in element.attrib.items():
            if key.endswith("href") and link.startswith("data:") and ";base64," in link and "svg" not in link[:30]:
                try:
                    read_picture(base64.b64decode(link.partition(",")[2] + "=="), "the embedded picture")
                except binascii.Error as error:
                    raise Problem("bad-picture", "the embedded picture is damaged", "Embed it again.", place) from error
                except Problem as problem:
                    raise problem.at(place) from None
            if key.endswith("href") and tag in ("image", "use") and not link.startswith(("#", "data:")):
                if tag == "use" or ":" in link or link.lower().endswith(".svg"):
                    raise Problem("unsupported-svg", f"the art links to '{link}'", "Embed it in the SVG.", place)
                try:
                    linked = folder.read_bytes(posixpath.join(posixpath.dirname(name), unquote(link)))
                    read_picture(linked, link)
                except Problem as problem:
                    raise problem.at(place) from None
                element.set(key, "data:image/png;base64," + base64.b64encode(linked).decode())


def _refuse_vast(root: Any, file: str) -> None:
    """A few `use` elements can stand for millions."""
    by_id = {"#" + element.get("id"): element for element in root.iter(etree.Element) if element.get("id")}
    sizes: dict[Any, int] = {}

    def size(element: Any, depth: int) -> int:
        if element not in sizes:
            sizes[element] = 1
            used = [by_id[link] for key, link in element.attrib.items() if key.endswith("href") and link in by_id]
            if depth > _DEEPEST:
                raise limits.exceeded("the depth of this SVG", _DEEPEST, "Ungroup it.", Place(file, 1))
            sizes[element] += sum([size(inner, depth + 1) for inner in (*element, *used)])
        return sizes[element]

    if size(root, 0) > limits.SVG_ELEMENTS:
        raise limits.exceeded(
            "the number of elements in this SVG, with those that `use` repeats,",
            limits.SVG_ELEMENTS,
            _FLATTEN,
            Place(file, 1),
        )


def _size_by_view_box(root: Any, file: str) -> None:
    """The layer's box sets the size, so only the viewBox's proportions matter."""
    view = re.split(r"[\s,]+", root.get("viewBox", "").strip())
    if len(view) == 4:
        root.set("width", view[2])
        root.set("height", view[3])
    sides = [re.fullmatch(r"\s*(\d*\.?\d+(?:e\+?\d)?)\s*[a-z]*\s*", root.get(side, "")) for side in ("width", "height")]
    if not all(side and float(side[1]) > 0 for side in sides):
        raise Problem("bad-picture", "this SVG has no size", 'Give it a viewBox, as in "0 0 100 100".', Place(file, 1))


def _color(color: Any) -> Color:
    return Color((round(color.red * 255), round(color.green * 255), round(color.blue * 255)))


def _matrix(values: Any) -> Matrix:
    a, b, c, d, e, f = map(float, values or IDENTITY)
    return (a, b, c, d, e, f)


def _faded(node: Node, opacity: float) -> Node:
    return node if opacity >= 1 else Group((node,), opacity=opacity)


class _Walker:
    def __init__(self, converter: Any) -> None:
        self.converter = converter

    def nodes(self, shape: Any) -> list[Node]:
        if isinstance(shape, shapes.Group):
            children = self.siblings(shape.contents)
            transform = _matrix(shape.transform)
            return [Group(tuple(children), transform)] if children and transform != IDENTITY else children
        if isinstance(shape, svglib.LinearGradientShape):
            return self.gradient(shape, (shape._x0, shape._y0, shape._x1, shape._y1))
        if isinstance(shape, svglib.RadialGradientShape):
            return self.gradient(shape, (shape._cx, shape._cy, 0, shape._cx, shape._cy, shape._r))
        if isinstance(shape, shapes.Image):
            image = Image(bitmap_of(shape.path), Box(0, 0, shape.width, shape.height))
            return [Group((image,), (1, 0, 0, -1, shape.x, shape.y + shape.height))]
        return [] if shape is None or isinstance(shape, shapes.String) else self.painted(shape)

    def siblings(self, contents: list[Any]) -> list[Node]:
        """A clipping path holds for the shapes after it."""
        found: list[Node] = []
        for index, shape in enumerate(contents):
            if isinstance(shape, svglib.ClippingPath):
                clipped = self.siblings(contents[index + 1 :])
                while shape is not None:
                    outline = self.outline(shape)
                    clipped, shape = [Group(tuple(clipped), clip=outline)] if outline else [], shape.outer
                return found + clipped
            found += self.nodes(shape)
        return found

    def outline(self, shape: Any) -> Outline:
        if isinstance(shape, shapes.Line):
            return polyline([(shape.x1, shape.y1), (shape.x2, shape.y2)])
        if isinstance(shape, shapes.PolyLine):
            return polyline(list(zip(shape.points[::2], shape.points[1::2], strict=True)))
        if isinstance(shape, shapes.Circle | shapes.Ellipse):
            left, top, right, bottom = shape.getBounds()
            return ellipse(Box(left, top, right - left, bottom - top))
        path = shape if isinstance(shape, shapes.Path) else self.converter.shapeToPath(shape)
        segments: list[Segment] = []
        start = 0
        for operator in path.operators if path else ():
            verb, length = _VERBS[operator]
            segments.append((verb, tuple(path.points[start : start + length])))
            start += length
        return tuple(segments)

    def gradient(self, shape: Any, coordinates: tuple[float, ...]) -> list[Node]:
        stops = tuple(zip(map(float, shape._positions), map(_color, shape._rl_colors), strict=True))
        fill = Gradient(coordinates, stops, _matrix(shape._transform))
        even_odd = getattr(shape._clip_shape, "fillMode", 1) == 0
        return [_faded(Path(self.outline(shape._clip_shape), fill, None, even_odd), shape._alpha)]

    def painted(self, shape: Any) -> list[Node]:
        properties = shape.getProperties()
        fill, fill_opacity = self.paint(properties, "fill")
        line, line_opacity = self.paint(properties, "stroke")
        stroke = None
        if line and shape.strokeWidth:
            cap = ("butt", "round", "square")[shape.strokeLineCap or 0]
            join = ("miter", "round", "bevel")[shape.strokeLineJoin or 0]
            dash: Any = shape.strokeDashArray or []
            offset, dash = dash if len(dash) == 2 and isinstance(dash[1], list | tuple) else (0, dash)
            offset = properties.get("strokeDashOffset") or offset
            stroke = Stroke(line, float(shape.strokeWidth), cap, join, tuple(map(float, dash)), float(offset))
        outline, even_odd = self.outline(shape), properties.get("fillMode", properties.get("_fillRule")) == 0
        if not outline or not (fill or stroke):
            return []
        if fill and stroke and fill_opacity != line_opacity:
            return [
                _faded(Path(outline, fill, None, even_odd), fill_opacity),
                _faded(Path(outline, None, stroke), line_opacity),
            ]
        return [_faded(Path(outline, fill, stroke, even_odd), fill_opacity if fill else line_opacity)]

    def paint(self, properties: dict[str, Any], part: str) -> tuple[Color | None, float]:
        color, opacity = properties.get(part + "Color"), properties.get(part + "Opacity")
        if color is None:
            return None, 1
        opacity = color.alpha if opacity is None else min(opacity, color.alpha)
        return _color(color) if opacity > 0 else None, opacity
