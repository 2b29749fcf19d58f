"""Reads any SVG as art, with as few pixels as it takes to look as resvg draws it."""

import math
from contextlib import suppress
from functools import cache

import PIL.Image
from lxml import etree

from pnp.art.art import ART_UNITS, Art, Files, Render, Surroundings, Swaps
from pnp.art.checking import CHECK_SCALE, looks_like
from pnp.art.pdf.state import MISREADINGS
from pnp.art.svg.canvas import Canvas
from pnp.art.svg.cropping import ink_box, sprite_window
from pnp.art.svg.document import SAVE_AGAIN, SVG, Element, named
from pnp.art.svg.parts import Parts, framed, has_filter, is_intricate, picture_of
from pnp.art.svg.preparing import Preparer
from pnp.art.svg.tiling import scale_for_tiles
from pnp.core.findings import Place, Problem
from pnp.graphics.geometry import Box, inverse, transformed_box
from pnp.graphics.nodes import Group

# Art with none of these is only shapes, on which usvg's PDF and resvg agree.
_WORTH_CHECKING = ("linearGradient", "radialGradient", "pattern", "mask", "marker", "filter", "text", "image")
# resvg rounds a pattern's cell to whole pixels, so a pattern drifts unless it is drawn this many times finer.
_FINER_FOR_PATTERNS = 5


def converted(root: Element, files: Files, name: str, surroundings: Surroundings, sprite: str) -> Art:
    """Returns the whole drawing, or only the element whose id is `sprite`."""
    place = Place(files.label + name, 1)
    preparer = Preparer(files, surroundings)
    preparer.prepare(root, name)
    canvas = Canvas(root, preparer.fonts, surroundings.cache)
    try:
        window = sprite_window(canvas, sprite, name) if sprite else _page(canvas, place)
        return _as_vectors(canvas, window, surroundings.render) or _as_pixels(canvas, window)
    except MISREADINGS as error:
        raise Problem("bad-picture", f"this SVG can't be read: {error}", SAVE_AGAIN, place) from error


def _page(canvas: Canvas, place: Place) -> Box:
    """Returns the page, and paints its background. With no size stated, it reaches to the end of the ink."""
    page = canvas.page
    if page is None:
        ink = ink_box(canvas)
        page = Box(0, 0, ink.right, ink.bottom) if ink else None
    if page is None or page.is_empty:
        raise Problem("bad-picture", "this SVG has no size", 'Give it a viewBox, as in "0 0 100 100".', place)
    if color := canvas.root.attrib.pop("background-color", ""):
        area = transformed_box(page, inverse(canvas.fit))
        sides = {name: str(value) for name, value in area._asdict().items()}
        canvas.content.insert(0, etree.Element(SVG + "rect", sides, fill=color, stroke="none"))
    return page


def _as_vectors(canvas: Canvas, window: Box, render: Render | None) -> Art | None:
    """Tries pixels for filters alone, and then for all that is intricate. Returns None if neither looks right."""
    scale = ART_UNITS / window.size.longer
    if canvas.finest_scale(window) < scale * CHECK_SCALE:
        return None
    needs_check = named(canvas.root, *_WORTH_CHECKING) or canvas.root.xpath("//*[@filter or @style]")
    reference = cache(lambda: _reference(canvas, window, scale * CHECK_SCALE))
    for needs_pixels in (has_filter, is_intricate):
        with suppress(*MISREADINGS):
            parts = Parts(canvas, window, needs_pixels)
            node = parts.drawn(CHECK_SCALE, {})
            if needs_check and render and not looks_like(node, reference(), render):
                continue
            redraw = parts.drawn if parts.has_pixels else None
            return Art(*window.size.scaled(scale), node, redraw, finest_repeat=canvas.finest_repeat)
    return None


def _as_pixels(canvas: Canvas, window: Box) -> Art:
    def draw(pixels: float, swaps: Swaps) -> Group:
        return framed((picture_of(canvas, canvas.copy(), window, pixels, swaps),), window)

    size = window.size.scaled(ART_UNITS / window.size.longer)
    return Art(*size, draw(CHECK_SCALE, {}), draw)


def _reference(canvas: Canvas, window: Box, scale: float) -> PIL.Image.Image:
    """Returns resvg's picture of the window, drawn so that its tiles and patterns don't drift."""
    suited_scale = scale_for_tiles(canvas, scale)
    if suited_scale != scale:
        picture, _ = canvas.pixels(canvas.copy(), window, suited_scale)
        return picture.resize((math.ceil(window.width * scale - 1e-6), math.ceil(window.height * scale - 1e-6)))
    has_plain_pattern = named(canvas.root, "pattern") and not canvas.root.xpath("//*[@filter]")
    finer = _FINER_FOR_PATTERNS if has_plain_pattern else 1
    picture, _ = canvas.pixels(canvas.copy(), window, scale * finer)
    return picture.reduce(finer)
