"""Walks an SVG's elements, and gives up at the first thing that it isn't sure of."""

import math

from pnp.art.art import Art
from pnp.art.svg.direct import values
from pnp.art.svg.direct.painting import INITIAL_PROPERTIES, Properties, is_even_odd, painted
from pnp.art.svg.direct.shapes import SHAPES, outline_of
from pnp.art.svg.direct.values import Uncommon
from pnp.art.svg.document import XLINK, Element, References, length, tag_of, view_box
from pnp.core import limits
from pnp.core.patterns import pattern
from pnp.core.records import Record
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Outline, chain, rectangle, transformed, translation
from pnp.graphics.nodes import Group, Node
from pnp.graphics.outlines import united

# Elements that draw nothing where they stand. An editor's own elements, in its namespace, draw nothing either.
_UNDRAWN = {"title", "desc", "metadata", "defs", "symbol", "clipPath", "linearGradient", "radialGradient"}
# The attributes that are understood, for each element that is drawn.
_COMMON = {*INITIAL_PROPERTIES, "id", "transform", "clip-path", "opacity"}
_UNDERSTOOD = {tag: _COMMON | geometry for tag, geometry in SHAPES.items()} | {
    "g": _COMMON,
    "use": _COMMON | {"href", XLINK + "href", "x", "y", "width", "height"},
    "svg": {*INITIAL_PROPERTIES, "id", "viewBox", "x", "y", "width", "height", "version", "baseProfile"},
    "clipPath": {"id", "transform", "clip-rule"},
}
# Attributes that make no difference to a shape, whatever their value.
_IDLE = pattern(r"\{.*|(data|aria|font|text)-.*|class|role|focusable|overflow|(letter|word)-spacing|stop-.*")
# Attributes that make no difference when they have this value.
_DEFAULTS = {
    "display": "inline",
    "visibility": "visible",
    "paint-order": "normal",
    "vector-effect": "none",
    "marker-start": "none",
    "marker-mid": "none",
    "marker-end": "none",
    "clipPathUnits": "userSpaceOnUse",
    "preserveAspectRatio": "xMidYMid meet",
}
# Coordinates are written out with three decimals. That is too coarse if fewer units than this span the art.
_FEWEST_UNITS = 8
# `use` can repeat a few elements without end. The full reader reports a file that is over the limits.
_DEEPEST = 40


class _ClipShape(Record):
    """A shape in a clipPath, with the outlines that it is itself clipped to."""

    outline: Outline
    even_odd: bool
    clips: list[Outline]


def read_directly(root: Element) -> Art | None:
    """Returns the art, or None if it needs the full reader. Its CSS must have been written out as attributes."""
    try:
        page = _page(root)
        nodes = _Reader(root, page).children(root, _properties(root, INITIAL_PROPERTIES), 1)
    except Uncommon:
        return None
    content = Group(nodes, translation(-page.x, -page.y))
    return Art(page.width, page.height, Group((content,), clip=rectangle(page.size.box), shared=True))


def _page(root: Element) -> Box:
    """Returns the part of the drawing that shows: its viewBox, which must have the shape of any stated size."""
    width = length(root.get("width", ""))
    height = length(root.get("height", ""))
    page = view_box(root)
    if "viewBox" not in root.attrib and width and height:
        page = Box(0, 0, width, height)
    if page is None or page.size.longer < _FEWEST_UNITS or not max(map(abs, page)) < 1e6:
        raise Uncommon
    if width and height and not math.isclose(width / height, page.width / page.height, rel_tol=0.002):
        raise Uncommon
    return page


def _properties(element: Element, inherited: Properties) -> Properties:
    """Returns the properties that the element has or inherits, once all its attributes are known to be understood."""
    understood = _UNDERSTOOD.get(tag_of(element))
    if understood is None:
        raise Uncommon
    properties = dict(inherited)
    for name, value in element.items():
        if name in INITIAL_PROPERTIES:
            properties[name] = value
        elif name not in understood and _DEFAULTS.get(name) != value and not _IDLE.fullmatch(name):
            raise Uncommon
    return properties


def _drawn_children(parent: Element) -> list[Element]:
    return [child for child in parent if _is_drawn(child)]


def _is_drawn(element: Element) -> bool:
    tag = tag_of(element)
    return tag not in _UNDRAWN and not tag.startswith("{") and element.get("display") != "none"


class _Reader:
    """Reads the elements of one file. `scale` is always the most that the transforms above an element enlarge it."""

    def __init__(self, root: Element, page: Box) -> None:
        self._references = References(root)
        self._largest_scale = page.size.longer / _FEWEST_UNITS
        self._elements_read = 0
        self._depth = 0

    def children(self, parent: Element, properties: Properties, scale: float) -> tuple[Node, ...]:
        return tuple([self._node(child, properties, scale) for child in _drawn_children(parent)])

    def _node(self, element: Element, inherited: Properties, scale: float) -> Node:
        self._count_element()
        properties = _properties(element, inherited)
        matrix = _transform_of(element)
        if matrix != IDENTITY:
            scale *= _enlargement(matrix)
        if scale > self._largest_scale:
            raise Uncommon

        self._depth += 1
        nodes = self._content(element, properties, scale)
        clips = self._clips(element)
        self._depth -= 1
        opacity = values.opacity(element.get("opacity", "1"))
        if matrix == IDENTITY and not clips and opacity == 1 and len(nodes) == 1:
            return nodes[0]
        for inner_clip in clips[1:]:
            nodes = (Group(nodes, clip=inner_clip),)
        return Group(nodes if opacity else (), matrix, clips[0] if clips else None, opacity)

    def _content(self, element: Element, properties: Properties, scale: float) -> tuple[Node, ...]:
        tag = tag_of(element)
        if tag == "g":
            return self.children(element, properties, scale)
        if tag == "use":
            return (self._node(self._used(element), properties, scale),)
        if tag not in SHAPES:
            raise Uncommon
        if tag == "line":
            # Some viewers draw a hairline for a fill with no area.
            properties = {**properties, "fill": "none"}
        return (painted(outline_of(tag, element.attrib), properties, self._references),)

    def _used(self, use: Element) -> Element:
        target = self._references.linked(use)
        if target is None or not _is_drawn(target):
            raise Uncommon
        return target

    def _clips(self, element: Element) -> list[Outline]:
        """Returns the outlines that an element's `clip-path` cuts it to, each for the nonzero rule."""
        address = element.get("clip-path", "none")
        if address == "none":
            return []
        clip_path = self._references.in_value(address)
        if clip_path is None or tag_of(clip_path) != "clipPath":
            raise Uncommon
        self._count_element()
        self._depth += 1
        shapes = [self._clip_shape(child, clip_path) for child in _drawn_children(clip_path)]
        self._depth -= 1
        if len(shapes) == 1 and not shapes[0].even_odd:
            return [shapes[0].outline, *shapes[0].clips]
        outline = united((shape.outline, shape.even_odd) for shape in shapes)
        # An empty clip would hide everything, but in a group it hides nothing.
        if not outline or any(shape.clips for shape in shapes):
            raise Uncommon
        return [outline]

    def _clip_shape(self, child: Element, clip_path: Element) -> _ClipShape:
        """Reads one child of a clipPath, which is a shape or a `use` that leads to one."""
        self._count_element()
        # A clipPath inherits from where it stands, not from what it clips.
        rules = clip_path.xpath("ancestor::*/@clip-rule")
        properties = _properties(clip_path, {"clip-rule": str(rules[-1]) if rules else "nonzero"})
        matrix = _transform_of(clip_path)
        elements = [child]
        while tag_of(elements[-1]) == "use" and len(elements) < _DEEPEST:
            elements.append(self._used(elements[-1]))
        clips: list[Outline] = []
        for element in elements:
            properties = _properties(element, properties)
            matrix = chain(_transform_of(element), matrix)
            clips += [transformed(clip, matrix) for clip in self._clips(element)]
        shape = elements[-1]
        if tag_of(shape) not in SHAPES:
            raise Uncommon
        outline = transformed(outline_of(tag_of(shape), shape.attrib), matrix)
        return _ClipShape(outline, is_even_odd(properties["clip-rule"]), clips)

    def _count_element(self) -> None:
        self._elements_read += 1
        if self._elements_read > limits.SVG_ELEMENTS or self._depth > _DEEPEST:
            raise Uncommon


def _transform_of(element: Element) -> Matrix:
    matrix = values.transform(element.get("transform", ""))
    if tag_of(element) == "use":
        shift = translation(values.number(element.get("x", "0")), values.number(element.get("y", "0")))
        return chain(shift, matrix)
    return matrix


def _enlargement(matrix: Matrix) -> float:
    """Returns the most that the transform lengthens a line along either axis."""
    a, b, c, d, _, _ = matrix
    # A transform that flattens a shape hides it, but a viewer may still draw a line.
    if abs(a * d - b * c) < 1e-9:
        raise Uncommon
    return max(math.hypot(a, b), math.hypot(c, d))
