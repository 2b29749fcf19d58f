"""An SVG as vectors, with pixels only for the elements that need them."""

import math
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import cache
from itertools import groupby

import PIL.Image

from pnp.art.art import ART_UNITS, Swaps
from pnp.art.pictures import bitmap_of, without_fringe
from pnp.art.svg.canvas import EFFECTS, Canvas, show_alone
from pnp.art.svg.document import Element, References, named, tag_of, wrap
from pnp.art.svg.spreading import spread, spread_of
from pnp.art.svg.styles import swap_colors
from pnp.art.svg.tiling import scale_for_tiles
from pnp.graphics.geometry import Box, rectangle
from pnp.graphics.measuring import blends
from pnp.graphics.nodes import Group, Image, Node

Test = Callable[[Element], bool]
_CONTAINERS = ("g", "a", "svg")
_DRAWN = (
    *_CONTAINERS,
    "path",
    "rect",
    "circle",
    "ellipse",
    "line",
    "polyline",
    "polygon",
    "text",
    "image",
    "use",
    "switch",
)
# A part is wrapped in a group of a telltale opacity, which is all that survives the conversion to PDF.
_FIRST_MARK, _MARK_STEP, _MOST_MARKS = 0.314159, 1e-6, 5000
_MOST_PICTURES, _SEARCH_PIXELS = 40, 300
_PART = "data-pnp-part"


def has_filter(element: Element) -> bool:
    return bool(element.get("filter", "none") != "none")


def is_intricate(element: Element) -> bool:
    """Whether it is of a kind that usvg's PDF and resvg may draw differently."""
    return has_filter(element) or tag_of(element) in ("text", "image", "pattern", "mask", "marker", "radialGradient")


class Parts:
    """Divides the drawing into vectors and the parts for which `needs_pixels` holds."""

    def __init__(self, canvas: Canvas, window: Box, needs_pixels: Test) -> None:
        self._canvas, self._window, self._scale = canvas, window, ART_UNITS / max(window[2:])
        self._root = canvas.copy()
        self._references = References(self._root)
        self._needs_pixels, self._reaches = needs_pixels, cache(self._reaches_one)
        self._open: set[Element] = set()
        # For each mark: how its gradient spreads, or "" for pixels.
        self._marks: list[str] = []
        content = self._root[0][0]
        runs = list(self._runs(self._root[0]))
        for run in runs if len(runs) <= _MOST_PICTURES else [[content]]:
            self._mark(run, "")
        self.has_pixels = bool(self._marks)
        if self._root.xpath("//*[@spreadMethod='repeat' or @spreadMethod='reflect']"):
            for shape in list(self._shapes(self._root[0])):
                if len(self._marks) < _MOST_MARKS and (method := spread_of(shape, self._references)):
                    self._mark([shape], method)

    def _reaches_one(self, element: Element) -> bool:
        """Whether it, or anything that it holds or refers to, needs pixels."""
        if element in self._open:
            return False
        self._open.add(element)
        return self._needs_pixels(element) or any(map(self._reaches, (*element, *self._references.of(element))))

    def _is_part(self, element: Element) -> bool:
        if tag_of(element) not in _CONTAINERS:
            return self._reaches(element)
        return self._needs_pixels(element) or any(map(self._reaches, self._references.of(element)))

    def _runs(self, parent: Element) -> Iterator[list[Element]]:
        """Neighbours share a picture, unless one blends with what is beneath."""
        for is_part, group in groupby(_drawn(parent), self._is_part):
            run = list(group)
            if not is_part:
                yield from (inner for one in run if tag_of(one) in _CONTAINERS for inner in self._runs(one))
            else:
                yield from ([one] for one in run) if any("style" in one.attrib for one in run) else [run]

    def _shapes(self, parent: Element) -> Iterator[Element]:
        for element in (element for element in _drawn(parent) if _PART not in element.attrib):
            yield from self._shapes(element) if tag_of(element) in _CONTAINERS else [element]

    def _mark(self, run: list[Element], method: str) -> None:
        opacity = f"{_FIRST_MARK + _MARK_STEP * len(self._marks):.6f}"
        mark = wrap(run, opacity=opacity, **{_PART: str(len(self._marks))})
        if "style" in run[0].attrib:
            wrap([mark], style=run[0].attrib.pop("style"))
        self._marks.append(method)

    def drawn(self, pixels: float, swaps: Swaps) -> Group:
        def substitute(opacity: float, node: Node) -> Node | None:
            if not 0 <= (number := round((opacity - _FIRST_MARK) / _MARK_STEP)) < len(self._marks):
                return None
            return spread(node, self._marks[number]) if self._marks[number] else self._picture(number, pixels, swaps)

        root = deepcopy(self._root)
        return framed(self._canvas.vectors(root, self._window, self._scale, substitute), self._window)

    def _picture(self, number: int, pixels: float, swaps: Swaps) -> Node:
        root = deepcopy(self._root)
        (part,) = root.xpath(f"//*[@{_PART}='{number}']")
        # The vectors round the picture apply these.
        for one in (part, *part.iterancestors(), *root.xpath(f"//*[@{_PART}]")):
            for key in EFFECTS:
                one.attrib.pop(key, None)
        show_alone(part)
        return picture_of(self._canvas, root, self._window, pixels, swaps)


def _drawn(parent: Element) -> list[Element]:
    return [child for child in parent if tag_of(child) in _DRAWN and child.get("display") != "none"]


def picture_of(canvas: Canvas, root: Element, window: Box, pixels: float, swaps: Swaps) -> Node:
    """In the art's units, and no larger than its ink."""
    scale, area = ART_UNITS / max(window[2:]), window
    pixels = min(pixels, canvas.finest_scale(window) / scale)
    swap_colors(root, swaps)
    # A coarse sketch would have its tiles in other places.
    if pixels * ART_UNITS > 3 * _SEARCH_PIXELS and not named(root, "feTile"):
        sketch, _ = canvas.pixels(root, window, coarse := _SEARCH_PIXELS / max(window[2:]))
        area = (_inked(sketch, window, coarse) or window).grown(3 / coarse).overlap(window) or window
    picture, area = canvas.pixels(root, area, scale_for_tiles(canvas, _whole_pixels(pixels * scale, window)))
    # A hair smaller, or a viewer may round it out by a whole pixel.
    box = Box(*(side * scale for side in area.moved(-window.x, -window.y))).grown(-0.02 / pixels)
    return Image(bitmap_of(without_fringe(picture)), box)


def _whole_pixels(scale: float, window: Box) -> float:
    return math.ceil(scale * max(window[2:]) - 1e-6) / max(window[2:])


def _inked(picture: PIL.Image.Image, area: Box, scale: float) -> Box | None:
    if (edges := picture.getchannel("A").getbbox()) is None:
        return None
    left, top, right, bottom = (edge / scale for edge in edges)
    return Box(area.x + left, area.y + top, right - left, bottom - top)


def framed(nodes: tuple[Node, ...], window: Box) -> Group:
    scale = ART_UNITS / max(window[2:])
    edge = rectangle(Box(0, 0, window.width * scale, window.height * scale))
    return Group(nodes, clip=edge, shared=True, isolated=any(map(blends, nodes)))
