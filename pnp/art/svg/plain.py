"""SVG that is only shapes in flat colours, read directly. It is most art, and the full reader is slower."""

import math
import re
from typing import Any

from pnp.art.svg.document import length
from pnp.core.findings import Problem
from pnp.graphics.color import Color, parse_color
from pnp.graphics.drawing import Group, Node, Path, Stroke
from pnp.graphics.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    chain,
    ellipse,
    polygon,
    polyline,
    rectangle,
    rotation,
    scaling,
    translation,
)
from pnp.graphics.pen import parse_path

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_INHERITED = {
    "fill": "#000",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "",
    "stroke-dashoffset": "0",
}
_GEOMETRY = {
    "g": (),
    "path": ("d",),
    "rect": ("x", "y", "width", "height", "rx"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
    "polygon": ("points",),
    "polyline": ("points",),
}
# With fewer across, the three decimals that are written out would be too coarse.
_FEWEST_UNITS = 8
_TRANSFORM = re.compile(r"[\s,]*(\w+)\s*\(([^)]*)\)\s*")


class NotPlain(Exception):
    """The file has something that only the full reader handles."""


def read_plain_svg(root: Any, current: Color) -> tuple[float, float, Group] | None:
    try:
        x, y, width, height = _numbers(root.get("viewBox", ""))
        if min(width, height) <= 0 or max(width, height) < _FEWEST_UNITS or not _is_undistorted(root, width / height):
            return None
        if set(root.attrib) - {"viewBox", "width", "height", "version", *_INHERITED}:
            return None
        nodes = _Reader(root, current).children(root, _INHERITED | dict(root.attrib))
    except (NotPlain, Problem, ValueError, KeyError):
        return None
    return (
        width,
        height,
        Group((Group(nodes, translation(-x, -y)),), clip=rectangle(Box(0, 0, width, height)), shared=True),
    )


def _is_undistorted(root: Any, proportion: float) -> bool:
    """Whether the viewBox has the shape of the stated size, if there is one."""
    width, height = (length(root.get(side, "")) for side in ("width", "height"))
    return not (width and height) or math.isclose(width / height, proportion, rel_tol=0.002)


class _Reader:
    def __init__(self, root: Any, current: Color) -> None:
        self.colors = {"currentColor": current, "white": Color((255, 255, 255)), "black": Color((0, 0, 0))}
        self.clips = {f"url(#{clip.get('id')})": clip for clip in root.iter(_NAMESPACE + "clipPath")}

    def children(self, parent: Any, style: dict[str, str]) -> tuple[Node, ...]:
        drawn = (
            element
            for element in parent
            if element.tag.removeprefix(_NAMESPACE) not in ("title", "desc", "defs", "clipPath")
        )
        if parent.find(f"{_NAMESPACE}defs/{_NAMESPACE}style") is not None:
            raise NotPlain
        return tuple([self.node(element, style) for element in drawn])

    def node(self, element: Any, inherited: dict[str, str]) -> Node:
        tag, own = element.tag.removeprefix(_NAMESPACE), dict(element.attrib)
        if own.keys() - {*_GEOMETRY[tag], *_INHERITED, "id", "transform", "clip-path"}:
            raise NotPlain
        style = inherited | own
        nodes = self.children(element, style) if tag == "g" else (self.painted(_outline(tag, own), style),)
        if "transform" not in own and "clip-path" not in own and len(nodes) == 1:
            return nodes[0]
        return Group(
            nodes,
            parsed_transform(own.get("transform", "")),
            self.clip(own["clip-path"]) if "clip-path" in own else None,
        )

    def clip(self, address: str) -> Outline:
        (shape,) = clip = self.clips[address]
        tag = shape.tag.removeprefix(_NAMESPACE)
        if set(clip.attrib) != {"id"} or tag == "g" or set(shape.attrib) - set(_GEOMETRY[tag]):
            raise NotPlain
        return _outline(tag, dict(shape.attrib))

    def color(self, name: str) -> Color:
        if (color := parse_color(name, self.colors)).alpha < 1:
            raise NotPlain
        return color

    def painted(self, outline: Outline, style: dict[str, str]) -> Path:
        fill, line = (None if style[part] == "none" else self.color(style[part]) for part in ("fill", "stroke"))
        (width,), cap, join = _numbers(style["stroke-width"]), style["stroke-linecap"], style["stroke-linejoin"]
        dash, (offset,) = tuple(_numbers(style["stroke-dasharray"])), _numbers(style["stroke-dashoffset"])
        if (
            min(dash, default=1) <= 0
            or cap not in ("butt", "round", "square")
            or join not in ("miter", "round", "bevel")
        ):
            raise NotPlain
        return Path(
            outline,
            fill,
            Stroke(line, width, cap, join, dash, offset) if line and width > 0 else None,
            style["fill-rule"] == "evenodd",
        )


def _numbers(text: str) -> list[float]:
    numbers = [float(part) for part in text.replace(",", " ").split()]
    if not all(abs(number) < 1e6 for number in numbers):
        raise NotPlain
    return numbers


def _outline(tag: str, own: dict[str, str]) -> Outline:
    if tag == "path":
        return parse_path(own["d"])
    if tag in ("polygon", "polyline"):
        numbers = _numbers(own["points"])
        first, *others = zip(numbers[::2], numbers[1::2], strict=True)
        return (polygon if tag == "polygon" else polyline)([first, *others])
    x, y, *sizes = (number for key in _GEOMETRY[tag] for (number,) in [_numbers(own.get(key, "0"))])
    if tag == "line":
        return polyline([(x, y), (sizes[0], sizes[1])])
    if tag == "rect" and 0 <= 1.9 * sizes[2] <= min(sizes[:2]) > 0:
        return rectangle(Box(x, y, *sizes[:2]), sizes[2])
    if tag == "rect" or min(sizes) <= 0:
        raise NotPlain
    return ellipse(Box(x - sizes[0], y - sizes[-1], 2 * sizes[0], 2 * sizes[-1]))


def parsed_transform(text: str) -> Matrix:
    if _TRANSFORM.sub("", text):
        raise NotPlain
    matrix = IDENTITY
    for name, arguments in _TRANSFORM.findall(text):
        match name, _numbers(arguments):
            case "translate", [x, *rest] if len(rest) < 2:
                step = translation(x, math.fsum(rest))
            case "scale", [x, *rest] if len(rest) < 2:
                step = scaling(x, rest[0] if rest else x)
            case "rotate", [degrees]:
                step = rotation(degrees)
            case "rotate", [degrees, x, y]:
                step = rotation(degrees, (x, y))
            case "matrix", [a, b, c, d, e, f]:
                step = (a, b, c, d, e, f)
            case _:
                raise NotPlain
        matrix = chain(step, matrix)
    return matrix
