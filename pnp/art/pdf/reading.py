"""A page of a PDF or Illustrator file as art."""

import io
import math
import re

import pikepdf
import pypdfium2

from pnp.art.art import ART_UNITS, Art, Surroundings, Swaps
from pnp.art.checking import CHECK_SCALE, looks_like
from pnp.art.pdf.interpreter import PageReader
from pnp.art.pdf.missing_fonts import supply_fonts
from pnp.art.pdf.painting import box_of
from pnp.art.pdf.probing import rendered
from pnp.art.pdf.state import MISREADINGS, Unreadable
from pnp.art.pdf.unpacking import vet_streams
from pnp.art.pictures import bitmap_of
from pnp.core.findings import Problem
from pnp.core.units import PT
from pnp.graphics.geometry import Box, chain, rectangle, rotation, scaling, transformed_box, translation
from pnp.graphics.measuring import blends
from pnp.graphics.nodes import Group, Image, Node

_SAVE_AGAIN = "Save it again as PDF, with no password. In Illustrator, tick Create PDF Compatible File."
# PDFium widens thin lines and the cells of a pattern to whole pixels, so its picture is drawn finer and reduced.
_FINER = 6
# As a share of its length: a page that is thinner has no size to speak of.
_THINNEST = 1e-4
_NO_PDF_CONTENT = re.compile(r"saved\s*without\s*PDF\s*Content", re.IGNORECASE)


def read_pdf(data: bytes, name: str, number: str, surroundings: Surroundings) -> Art:
    try:
        page = _Page(_page_alone(data, name, number, surroundings))
        if name.lower().endswith(".ai") and _NO_PDF_CONTENT.search(page.words()):
            raise Problem("bad-picture", f"'{name}' was saved without its PDF content", _SAVE_AGAIN)
        fine = rendered(page.data, page.scale * CHECK_SCALE * _FINER)
    except (*MISREADINGS, pikepdf.PasswordError) as error:
        raise Problem("bad-picture", f"'{name}' is not a PDF that can be read", _SAVE_AGAIN) from error
    try:
        node, reader = page.vectors(CHECK_SCALE)
        if not surroundings.render or looks_like(node, fine.reduce(_FINER), surroundings.render):
            return Art(
                *page.box[2:],
                node,
                page.redrawn if reader.paints.has_pixels else None,
                False,
                reader.paints.finest_repeat,
                unit_mm=PT / page.scale,
            )
    except MISREADINGS:
        pass
    return Art(*page.box[2:], page.pixels(CHECK_SCALE, {}), page.pixels, unit_mm=PT / page.scale, has_fixed_colors=True)


def _page_alone(data: bytes, name: str, number: str, surroundings: Surroundings) -> bytes:
    """The file with only that page, cut to its trimmed size unless the number ends in +bleed."""
    number, is_whole = number.removesuffix("+bleed"), number.endswith("+bleed")
    with pikepdf.open(io.BytesIO(data)) as pdf:
        if not re.fullmatch(r"[0-9]{1,9}", number or "1") or not 1 <= int(number or 1) <= len(pdf.pages):
            hint = f"Write {name}#1" + (f" to #{len(pdf.pages)}." if len(pdf.pages) > 1 else ": it has one page.")
            raise Problem("bad-picture", f"'{name}' has no page {number or 1}", hint)
        index = int(number or 1) - 1
        del pdf.pages[index + 1 :], pdf.pages[:index]
        page = pdf.pages[0]
        # A viewer shows nothing outside the CropBox, whatever the TrimBox says.
        shown = box_of(page.cropbox).overlap(box_of(page.mediabox)) or box_of(page.mediabox)
        trim = shown if is_whole else box_of(page.trimbox).overlap(shown) or shown
        page.MediaBox = page.CropBox = [trim.x, trim.y, trim.right, trim.bottom]
        # An editor's private copy of the drawing is often most of the file.
        for key in {"/PieceInfo", "/Annots", "/Thumb"} & set(page.obj.keys()):
            del page[key]
        vet_streams(page.obj, name)
        supply_fonts(pdf, name, surroundings)
        pdf.save(alone := io.BytesIO(), compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return alone.getvalue()


class _Page:
    def __init__(self, data: bytes) -> None:
        self.data = data
        with pikepdf.open(io.BytesIO(data)) as pdf:
            trim, turn = box_of(pdf.pages[0].mediabox), int(pdf.pages[0].obj.get("/Rotate", 0))
        if min(trim.width, trim.height) < _THINNEST * max(trim.width, trim.height):
            raise Unreadable
        self.scale = ART_UNITS / max(trim[2:])
        upright = chain(scaling(self.scale, -self.scale), rotation(turn))
        placed = transformed_box(trim, upright)
        self.box, self._matrix = Box(0, 0, *placed[2:]), chain(upright, translation(-placed.x, -placed.y))

    def words(self) -> str:
        with pypdfium2.PdfDocument(self.data) as document:
            return str(document[0].get_textpage().get_text_bounded())

    def vectors(self, pixels: float) -> tuple[Group, PageReader]:
        with pikepdf.open(io.BytesIO(self.data)) as pdf:
            reader = PageReader(pdf, self.box, pixels)
            return self._framed(reader.nodes(pdf.pages[0], self._matrix)), reader

    def redrawn(self, pixels: float, swaps: Swaps) -> Group:
        return self.vectors(pixels)[0]

    def pixels(self, pixels: float, swaps: Swaps) -> Group:
        scale = math.ceil(pixels * ART_UNITS) / ART_UNITS * self.scale
        return self._framed((Image(bitmap_of(rendered(self.data, scale)), self.box),))

    def _framed(self, nodes: tuple[Node, ...]) -> Group:
        return Group(nodes, clip=rectangle(self.box), shared=True, isolated=any(map(blends, nodes)))
