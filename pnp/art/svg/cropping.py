"""Finds the part of an SVG that is shown: all its ink, or one element of a sprite sheet."""

from lxml import etree

from pnp.art.svg.canvas import UNSTATED_PAGE, Canvas, show_alone
from pnp.art.svg.document import SVG, XLINK, Element, References, tag_of, view_box
from pnp.core.findings import Problem, suggest
from pnp.graphics.geometry import IDENTITY, Box, enclosing, transformed_box
from pnp.graphics.measuring import bounds
from pnp.graphics.nodes import Group

_MEASURING_PIXELS = 1200
# Ink is looked for this far beyond the page.
_FAR = 1e6


def sprite_window(canvas: Canvas, name: str, file: str) -> Box:
    """Leaves only the element with that id on the canvas, and returns the window that shows it."""
    element = _element_by_id(canvas, name, file)
    view = view_box(element)
    if tag_of(element) == "view" and view:
        return transformed_box(view, canvas.fit)
    # A sheet often hides itself, or the layers that are not being worked on.
    for hidden in (element, *element.iterancestors()):
        hidden.attrib.pop("display", None)
        hidden.attrib.pop("visibility", None)

    is_definition = any(tag_of(parent) in ("defs", "symbol") for parent in element.iterancestors())
    if tag_of(element) == "symbol" or is_definition:
        everything = list(canvas.content)
        etree.SubElement(canvas.content, SVG + "defs").extend(everything)
        element = etree.SubElement(canvas.content, SVG + "use", {XLINK + "href": "#" + name})
        if view:
            element.set("width", str(view.width))
            element.set("height", str(view.height))
            canvas.fit = IDENTITY
            return view.size.box
    show_alone(element)
    ink = ink_box(canvas)
    if ink is None:
        hint = "Name a shape, a group or a symbol."
        raise Problem("bad-picture", f"the element '{name}' of '{file}' draws nothing", hint)
    return ink


def _element_by_id(canvas: Canvas, name: str, file: str) -> Element:
    by_id = References(canvas.root).by_id
    element = by_id.get(name)
    if element is None or element is canvas.root:
        drawn = [key for key, other in by_id.items() if not tag_of(other).endswith(("Gradient", "stop", "defs", "svg"))]
        raise Problem("bad-picture", f"'{file}' has no element with the id '{name}'", suggest(name, reversed(drawn)))
    return element


def ink_box(canvas: Canvas) -> Box | None:
    """Returns the box round the ink. Shapes give exact edges; pixels add what shadows and sharp corners reach."""
    nodes = canvas.vectors(canvas.copy(), canvas.page or UNSTATED_PAGE, 1, lambda opacity, node: None, _FAR)
    shapes = bounds(Group(nodes))
    if shapes is None or not shapes.size.longer:
        return None
    around = shapes.grown(shapes.size.longer / 2)
    scale = min(_MEASURING_PIXELS / around.size.longer, canvas.finest_scale(around))
    picture, around = canvas.pixels(canvas.copy(), around, scale)
    inked_pixels = picture.getchannel("A").getbbox()
    if inked_pixels is None:
        return None

    def edge(of_shapes: float, of_pixels: float) -> float:
        return of_shapes if abs(of_shapes - of_pixels) * scale < 2 else of_pixels

    left, top, right, bottom = (pixel / scale for pixel in inked_pixels)
    top_left = (edge(shapes.x, around.x + left), edge(shapes.y, around.y + top))
    bottom_right = (edge(shapes.right, around.x + right), edge(shapes.bottom, around.y + bottom))
    return enclosing([top_left, bottom_right])
