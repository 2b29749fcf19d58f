"""An SVG whose root only frames its content, so that any window on it can be drawn at any size."""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from copy import deepcopy
from hashlib import sha256
from pathlib import Path

import pikepdf
import resvg_py
from lxml import etree
from PIL import Image

from pnp.art.art import FontFile
from pnp.art.pdf.interpreter import PageReader, Substitute
from pnp.art.pdf.state import Unreadable
from pnp.art.svg.document import SVG, Element, length, named, serialised, tag_of, view_box
from pnp.art.svg.to_pdf import svg_as_pdf
from pnp.core.disk_cache import DiskCache
from pnp.core.memory import raise_if_lack_of_memory
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Size, chain, magnification, scaling, translation
from pnp.graphics.nodes import Node

# What a group does to its content as a whole.
EFFECTS = ("opacity", "clip-path", "mask", "filter", "style")
_MOST_FILTER_STEPS = 3e9
UNSTATED_PAGE = Box(0, 0, 100, 100)


class Canvas:
    """Draws an SVG as pixels or as vectors. Its root is rearranged to hold a frame, which holds the content."""

    def __init__(self, root: Element, fonts: Sequence[FontFile], cache: DiskCache) -> None:
        self.root = root
        self._fonts = fonts
        self._cache = cache
        # The shortest step of any pattern in the last vectors that were made.
        self.finest_repeat = math.inf
        view = view_box(root)
        # The drawing's stated size in CSS pixels, or None if it states none.
        self.page = _stated_size(root, view)
        self._view = view or self.page or UNSTATED_PAGE
        # Leads from the content's units to the page's.
        self.fit = IDENTITY
        if view and self.page:
            self.fit = _fit(view, self.page, root.get("preserveAspectRatio", ""))

        effects = {key: root.attrib.pop(key) for key in (*EFFECTS, "transform") if key in root.attrib}
        self.content = etree.Element(SVG + "g", effects)
        self.content.extend(root)
        etree.SubElement(root, SVG + "g").append(self.content)
        root.set("viewBox", f"0 0 {self._view.width} {self._view.height}")
        root.set("preserveAspectRatio", "none")

    def copy(self) -> Element:
        """Returns a root that may be changed, and then given to `pixels` or `vectors`."""
        return deepcopy(self.root)

    def finest_scale(self, window: Box) -> float:
        """Returns the most pixels to a unit that it can be drawn at. Thickening is slow by its radius squared."""
        longer = window.size.longer
        kernel_area = 0.0
        for element in named(self.root, "feMorphology"):
            is_relative = element.getparent().get("primitiveUnits") == "objectBoundingBox"
            unit = longer if is_relative else magnification(self.fit)
            radii = [length(part) or 0 for part in element.get("radius", "").replace(",", " ").split()] or [0]
            kernel_area += min(2 * radii[0] * unit, longer) * min(2 * radii[-1] * unit, longer)
        if not kernel_area:
            return math.inf
        return float((_MOST_FILTER_STEPS / (kernel_area * window.width * window.height)) ** 0.25)

    def pixels(self, root: Element, window: Box, scale: float) -> tuple[Image.Image, Box]:
        """Returns resvg's picture of a window, and that window widened to whole pixels."""
        width, height = (max(1, math.ceil(side * scale - 1e-6)) for side in window.size)
        window = Box(window.x, window.y, width / scale, height / scale)
        source = self._source(root, window, Size(width, height))

        def draw() -> bytes:
            with self._font_files() as fonts, _failures_as_unreadable():
                paths = [str(font) for font in fonts]
                return bytes(resvg_py.svg_to_bytes(svg_string=source, dpi=96, skip_system_fonts=True, font_files=paths))

        inputs = [source.encode(), *(font.data for font in self._fonts)]
        png = self._cache.made("resvg " + " ".join(sha256(data).hexdigest() for data in inputs), draw)
        return Image.open(io.BytesIO(png)).convert("RGBA"), window

    def vectors(
        self, root: Element, window: Box, scale: float, substitute: Substitute, reach: float = 0
    ) -> tuple[Node, ...]:
        """Returns usvg's shapes, counted from the window's corner. Patterns are tiled only `reach` beyond it."""
        size = window.size.scaled(scale)
        # Filters are drawn as pixels, and gradients are repeated in spreading.py.
        etree.strip_attributes(root, "filter", "spreadMethod")
        with self._font_files() as fonts, _failures_as_unreadable():
            data = svg_as_pdf(self._source(root, window, size), size, fonts)
        with pikepdf.open(io.BytesIO(data)) as pdf:
            reader = PageReader(pdf, size.box.grown(reach), 1, substitute)
            nodes = reader.nodes(pdf.pages[0], (1, 0, 0, -1, 0, size.height))
        self.finest_repeat = reader.paints.finest_repeat
        return nodes

    def _source(self, root: Element, window: Box, size: Size) -> str:
        """Returns the SVG of a window at that size. The viewBox keeps its own, since percentages count from it."""
        onto_view = scaling(self._view.width / window.width, self._view.height / window.height)
        (frame,) = root
        frame.set("transform", f"matrix{chain(self.fit, translation(-window.x, -window.y), onto_view)}")
        root.set("width", str(size.width))
        root.set("height", str(size.height))
        return serialised(root)

    def _font_files(self) -> AbstractContextManager[list[Path]]:
        if not self._fonts:
            return nullcontext([])
        from pnp.art.svg.lettering import on_disk

        return on_disk(self._fonts)


@contextmanager
def _failures_as_unreadable() -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        raise_if_lack_of_memory(error)
        # A panic in Rust is no Exception.
        if isinstance(error, Exception) or type(error).__name__ == "PanicException":
            raise Unreadable(str(error)) from error
        raise


def _stated_size(root: Element, view: Box | None) -> Box | None:
    width = length(root.get("width", ""))
    height = length(root.get("height", ""))
    if width and height:
        return Box(0, 0, width, height)
    return view.size.box if view else None


def _fit(view: Box, page: Box, rule: str) -> Matrix:
    """Returns the transform that lays the viewBox on the page, by a `preserveAspectRatio` rule."""
    across = page.width / view.width
    down = page.height / view.height
    if "slice" in rule and "none" not in rule:
        across = down = max(across, down)
    elif "none" not in rule:
        across = down = min(across, down)
    x = (page.width - view.width * across) * _alignment(rule, "x")
    y = (page.height - view.height * down) * _alignment(rule, "Y")
    return chain(translation(-view.x, -view.y), scaling(across, down), translation(x, y))


def _alignment(rule: str, axis: str) -> float:
    """Returns the share of the spare room that goes before the drawing."""
    if f"{axis}Min" in rule:
        return 0
    return 1 if f"{axis}Max" in rule else 0.5


def show_alone(element: Element) -> None:
    """Moves all else in the content into `defs`, where it is not drawn but can still be referred to."""
    # The last two ancestors are the frame and the root.
    for parent in list(element.iterancestors())[:-2]:
        others = [child for child in parent if child is not element and tag_of(child) != "defs"]
        etree.SubElement(parent, SVG + "defs").extend(others)
        element = parent
