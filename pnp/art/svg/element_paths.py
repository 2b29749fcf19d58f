"""Reads the line of one element of an SVG file, for things to be laid along it. Its paint doesn't matter."""

from pnp.art.art import Files
from pnp.art.svg.canvas import Canvas
from pnp.art.svg.direct import values
from pnp.art.svg.direct.shapes import SHAPES, outline_of
from pnp.art.svg.document import Element, References, length, named, parsed, tag_of
from pnp.art.svg.styles import has_styles, inline_styles
from pnp.core.disk_cache import DiskCache
from pnp.core.findings import Problem, suggest
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Outline, chain, stretching, transformed
from pnp.graphics.path_data import parse_path

_HINT = "Convert it to a plain path in your drawing program, and give that the id."


def element_path(files: Files, file: str, name: str, box: Box) -> Outline:
    """Returns the path of the element with that id, with the whole drawing stretched over the box.

    A group gives the paths of all its shapes.
    """
    root = parsed(files.read_bytes(file), files.label + file)
    if has_styles(root):
        inline_styles(root)
    canvas = Canvas(root, (), DiskCache())
    if canvas.page is None or canvas.page.is_empty:
        raise Problem("bad-picture", f"'{file}' doesn't say how large it is", "Give it a viewBox.")
    onto_box = chain(canvas.fit, stretching(canvas.page, box))
    path: Outline = ()
    try:
        for shape in _shapes_named(canvas, name, file):
            path += transformed(_outline(shape), chain(_onto_drawing(shape, root), onto_box))
    except values.Uncommon:
        raise Problem("bad-picture", f"the line of '{name}' in '{file}' can't be read", _HINT) from None
    return path


def _shapes_named(canvas: Canvas, name: str, file: str) -> list[Element]:
    by_id = References(canvas.root).by_id
    if name not in by_id:
        shape_ids = [key for key, element in by_id.items() if tag_of(element) in SHAPES]
        hint = suggest(name, shape_ids, "Give the line an id in your drawing program.")
        raise Problem("bad-picture", f"'{file}' has no element with the id '{name}'", hint)
    shapes = named(by_id[name], *SHAPES)
    if not shapes or named(by_id[name], "use"):
        raise Problem("bad-picture", f"the element '{name}' of '{file}' is not a line or a shape", _HINT)
    return shapes


def _onto_drawing(shape: Element, root: Element) -> Matrix:
    """Returns the shape's own transform, followed by those of its ancestors."""
    matrix = IDENTITY
    for element in (shape, *shape.iterancestors()):
        # These have a view of their own, which a transform doesn't tell.
        if tag_of(element) in ("svg", "symbol") and element is not root:
            raise values.Uncommon
        matrix = chain(matrix, values.transform(element.get("transform", "")))
    return matrix


def _outline(shape: Element) -> Outline:
    tag = tag_of(shape)
    attributes = {name: _without_unit(shape.get(name)) for name in SHAPES[tag] if name in shape.attrib}
    if tag == "rect" and attributes.keys() & {"rx", "ry"}:
        return _rounded_rectangle({name: values.number(value) for name, value in attributes.items()})
    return outline_of(tag, attributes)


def _without_unit(value: str) -> str:
    pixels = length(value)
    return value if pixels is None else str(pixels)


def _rounded_rectangle(measures: dict[str, float]) -> Outline:
    """Returns a rectangle whose corners are parts of an ellipse. One radius stands for both."""
    box = Box(*(measures.get(name, 0) for name in ("x", "y", "width", "height")))
    across = min(measures.get("rx", measures.get("ry", 0)), box.width / 2)
    down = min(measures.get("ry", measures.get("rx", 0)), box.height / 2)
    corner = f"a {across} {down} 0 0 1"
    return parse_path(
        f"M {box.x + across} {box.y} H {box.right - across} {corner} {across} {down}"
        f"V {box.bottom - down} {corner} {-across} {down}"
        f"H {box.x + across} {corner} {-across} {-down}"
        f"V {box.y + down} {corner} {across} {-down} Z"
    )
