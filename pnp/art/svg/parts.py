"""Reads an SVG as vectors, with pixels only for the elements that need them."""

import math
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import cache
from itertools import groupby

import PIL.Image

from pnp.art.art import ART_UNITS, Swaps
from pnp.art.pictures import bitmap_of, without_fringe
from pnp.art.svg.canvas import EFFECTS, Canvas, show_alone
from pnp.art.svg.direct.shapes import SHAPES
from pnp.art.svg.document import Element, References, named, tag_of, wrap
from pnp.art.svg.spreading import spread, spread_of
from pnp.art.svg.styles import swap_colors
from pnp.art.svg.tiling import scale_for_tiles
from pnp.graphics.geometry import Box, rectangle
from pnp.graphics.measuring import blends
from pnp.graphics.nodes import Group, Image, Node

_CONTAINERS = ("g", "a", "svg")
_DRAWN = (*_CONTAINERS, *SHAPES, "text", "image", "use", "switch")
# A part is wrapped in a group of a telltale opacity, which is all that survives the conversion to PDF.
_FIRST_MARK = 0.314159
_MARK_STEP = 1e-6
_MOST_MARKS = 5000
# The attribute that holds the number of a part's mark.
_PART = "data-pnp-part"
_MOST_PICTURES = 40
# The ink of a part is looked for in a sketch that is this many pixels long.
_SKETCH_PIXELS = 300
# What is done with a marked part, unless it is to have its gradient repeated or reflected.
_AS_PIXELS = "pixels"


def has_filter(element: Element) -> bool:
    return bool(element.get("filter", "none") != "none")


def is_intricate(element: Element) -> bool:
    """Returns whether the element is of a kind that usvg's PDF and resvg may draw differently."""
    return has_filter(element) or tag_of(element) in ("text", "image", "pattern", "mask", "marker", "radialGradient")


class Parts:
    """Divides the drawing into vectors and the parts for which `needs_pixels` holds."""

    def __init__(self, canvas: Canvas, window: Box, needs_pixels: Callable[[Element], bool]) -> None:
        self._canvas = canvas
        self._window = window
        self._needs_pixels = needs_pixels
        self._root = canvas.copy()
        self._references = References(self._root)
        self._leads_to_pixels = cache(self._search_for_pixels)
        self._searched: set[Element] = set()
        # For each mark: _AS_PIXELS, "repeat" or "reflect".
        self._treatments: list[str] = []

        (frame,) = self._root
        runs = list(self._runs_of_pixels(frame))
        if len(runs) > _MOST_PICTURES:
            runs = [list(frame)]
        for run in runs:
            self._mark(run, _AS_PIXELS)
        self.has_pixels = bool(runs)
        if self._root.xpath("//*[@spreadMethod='repeat' or @spreadMethod='reflect']"):
            self._mark_spreading_gradients(frame)

    def drawn(self, pixels: float, swaps: Swaps) -> Group:
        """Returns the drawing. Its pictures have `pixels` to an art unit, and those colours swapped."""

        def substitute(opacity: float, node: Node) -> Node | None:
            number = round((opacity - _FIRST_MARK) / _MARK_STEP)
            if not 0 <= number < len(self._treatments):
                return None
            if self._treatments[number] == _AS_PIXELS:
                return self._picture(number, pixels, swaps)
            return spread(node, self._treatments[number])

        scale = ART_UNITS / self._window.size.longer
        nodes = self._canvas.vectors(deepcopy(self._root), self._window, scale, substitute)
        return framed(nodes, self._window)

    def _search_for_pixels(self, element: Element) -> bool:
        """Returns whether the element, or anything that it holds or refers to, needs pixels."""
        # References may run in a circle.
        if element in self._searched:
            return False
        self._searched.add(element)
        if self._needs_pixels(element):
            return True
        return any(map(self._leads_to_pixels, (*element, *self._references.of(element))))

    def _becomes_pixels(self, element: Element) -> bool:
        """Says whether the element is drawn as pixels. A container stays vectors if only its children need them."""
        if tag_of(element) not in _CONTAINERS:
            return self._leads_to_pixels(element)
        return self._needs_pixels(element) or any(map(self._leads_to_pixels, self._references.of(element)))

    def _runs_of_pixels(self, parent: Element) -> Iterator[list[Element]]:
        """Yields the elements of each picture. Neighbours share one, unless one blends with what is beneath."""
        for becomes_pixels, neighbours in groupby(_drawn_children(parent), self._becomes_pixels):
            run = list(neighbours)
            if not becomes_pixels:
                for element in run:
                    if tag_of(element) in _CONTAINERS:
                        yield from self._runs_of_pixels(element)
            elif any("style" in element.attrib for element in run):
                yield from ([element] for element in run)
            else:
                yield run

    def _mark_spreading_gradients(self, parent: Element) -> None:
        for element in _drawn_children(parent):
            if _PART in element.attrib:
                continue
            if tag_of(element) in _CONTAINERS:
                self._mark_spreading_gradients(element)
                continue
            method = spread_of(element, self._references)
            if method and len(self._treatments) < _MOST_MARKS:
                self._mark([element], method)

    def _mark(self, run: list[Element], treatment: str) -> None:
        number = len(self._treatments)
        mark = wrap(run, opacity=f"{_FIRST_MARK + _MARK_STEP * number:.6f}")
        mark.set(_PART, str(number))
        # A blend mode goes outside the mark, which would keep it from what lies beneath.
        if "style" in run[0].attrib:
            wrap([mark], style=run[0].attrib.pop("style"))
        self._treatments.append(treatment)

    def _picture(self, number: int, pixels: float, swaps: Swaps) -> Node:
        root = deepcopy(self._root)
        (part,) = root.xpath(f"//*[@{_PART}='{number}']")
        # The vectors round the picture apply these.
        for group in (*part.iterancestors(), *root.xpath(f"//*[@{_PART}]")):
            for key in EFFECTS:
                group.attrib.pop(key, None)
        show_alone(part)
        return picture_of(self._canvas, root, self._window, pixels, swaps)


def _drawn_children(parent: Element) -> list[Element]:
    return [child for child in parent if tag_of(child) in _DRAWN and child.get("display") != "none"]


def picture_of(canvas: Canvas, root: Element, window: Box, pixels: float, swaps: Swaps) -> Node:
    """Returns resvg's picture of the root, placed in the art's units, and no larger than its ink."""
    longer = window.size.longer
    scale = ART_UNITS / longer
    pixels = min(pixels, canvas.finest_scale(window) / scale)
    swap_colors(root, swaps)
    area = window
    # A coarse sketch would have its tiles in other places.
    if pixels * ART_UNITS > 3 * _SKETCH_PIXELS and not named(root, "feTile"):
        sketch_scale = _SKETCH_PIXELS / longer
        sketch, _ = canvas.pixels(root, window, sketch_scale)
        ink = _inked(sketch, window, sketch_scale) or window
        area = ink.grown(3 / sketch_scale).overlap(window) or window

    whole_pixels = math.ceil(pixels * scale * longer - 1e-6)
    picture, area = canvas.pixels(root, area, scale_for_tiles(canvas, whole_pixels / longer))
    box = Box(*(side * scale for side in area.moved(-window.x, -window.y)))
    # It is made a hair smaller, or a viewer may round it out by a whole pixel.
    return Image(bitmap_of(without_fringe(picture)), box.grown(-0.02 / pixels))


def _inked(picture: PIL.Image.Image, area: Box, scale: float) -> Box | None:
    edges = picture.getchannel("A").getbbox()
    if edges is None:
        return None
    return Box.between(*(edge / scale for edge in edges)).moved(area.x, area.y)


def framed(nodes: tuple[Node, ...], window: Box) -> Group:
    """Returns the nodes as a whole piece of art, which is clipped to the window."""
    size = window.size.scaled(ART_UNITS / window.size.longer)
    return Group(nodes, clip=rectangle(size.box), shared=True, isolated=any(map(blends, nodes)))
