"""Any SVG as art, with as few pixels as it takes to look as resvg draws it."""

import math
from contextlib import suppress

import PIL.Image
from lxml import etree

from pnp.art.art import ART_UNITS, Art, Files, Surroundings, Swaps
from pnp.art.checking import CHECK_SCALE, looks_like
from pnp.art.pdf.state import MISREADINGS
from pnp.art.svg.canvas import Canvas
from pnp.art.svg.cropping import ink_box, sprite_window
from pnp.art.svg.document import SAVE_AGAIN, SVG, Element, named
from pnp.art.svg.parts import Parts, framed, has_filter, is_intricate, picture_of
from pnp.art.svg.preparing import Preparer
from pnp.art.svg.tiling import scale_for_tiles
from pnp.core.findings import Place, Problem
from pnp.graphics.drawing import Group
from pnp.graphics.geometry import Box, inverse, transformed_box

# Art with none of these is only shapes, on which usvg's PDF and resvg agree.
_WORTH_CHECKING = ("linearGradient", "radialGradient", "pattern", "mask", "marker", "filter", "text", "image")


def converted(root: Element, files: Files, name: str, surroundings: Surroundings, sprite: str) -> Art:
    preparer, place = Preparer(files, surroundings), Place(files.label + name, 1)
    preparer.prepare(root, name)
    canvas = Canvas(root, preparer.fonts)
    try:
        window = sprite_window(canvas, sprite, name) if sprite else _page(canvas, place)
        return _art(canvas, window)
    except MISREADINGS as error:
        raise Problem("bad-picture", f"this SVG can't be read: {error}", SAVE_AGAIN, place) from error


def _page(canvas: Canvas, place: Place) -> Box:
    """With no size stated, it reaches from the origin to the end of the ink."""
    page = canvas.page or ((ink := ink_box(canvas)) and Box(0, 0, ink.right, ink.bottom))
    if not page or min(page[2:]) <= 0:
        raise Problem("bad-picture", "this SVG has no size", 'Give it a viewBox, as in "0 0 100 100".', place)
    if ground := canvas.root.attrib.pop("background-color", ""):
        area = transformed_box(page, inverse(canvas.fit))._asdict()
        sheet = etree.Element(SVG + "rect", {key: str(side) for key, side in area.items()}, fill=ground, stroke="none")
        canvas.root[0][0].insert(0, sheet)
    return page


def _reference(canvas: Canvas, window: Box, scale: float) -> PIL.Image.Image:
    """resvg rounds a pattern's cell to whole pixels, and the pattern drifts unless those are small."""
    if (suited := scale_for_tiles(canvas, scale)) != scale:
        size = math.ceil(window.width * scale - 1e-6), math.ceil(window.height * scale - 1e-6)
        return canvas.pixels(canvas.copy(), window, suited)[0].resize(size)
    finer = 5 if named(canvas.root, "pattern") and not canvas.root.xpath("//*[@filter]") else 1
    return canvas.pixels(canvas.copy(), window, scale * finer)[0].reduce(finer)


def _art(canvas: Canvas, window: Box) -> Art:
    scale = ART_UNITS / max(window[2:])
    size, reference = (window.width * scale, window.height * scale), None
    is_simple = not named(canvas.root, *_WORTH_CHECKING) and not canvas.root.xpath("//*[@filter or @style]")
    is_affordable = canvas.finest_scale(window) >= scale * CHECK_SCALE
    for needs_pixels in (has_filter, is_intricate) if is_affordable else ():
        with suppress(*MISREADINGS):
            parts = Parts(canvas, window, needs_pixels)
            node = parts.drawn(CHECK_SCALE, {})
            if not is_simple:
                reference = reference or _reference(canvas, window, scale * CHECK_SCALE)
            if reference is None or looks_like(node, reference):
                return Art(*size, node, parts.drawn if parts.has_pixels else None, False, canvas.finest_repeat)

    def whole(pixels: float, swaps: Swaps) -> Group:
        return framed((picture_of(canvas, canvas.copy(), window, pixels, swaps),), window)

    return Art(*size, whole(CHECK_SCALE, {}), whole)
