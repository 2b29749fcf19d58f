"""Reads a page of a PDF or Illustrator file as art."""

import io
import math
import re
from contextlib import suppress
from typing import Any

import pikepdf
import PIL.Image
import pypdfium2

from pnp.art.art import ART_UNITS, Art, Render, Surroundings, Swaps
from pnp.art.checking import CHECK_SCALE, looks_like
from pnp.art.pdf.interpreter import PageReader
from pnp.art.pdf.missing_fonts import supply_fonts
from pnp.art.pdf.painting import Paints, box_of
from pnp.art.pdf.probing import rendered, saved
from pnp.art.pdf.state import MISREADINGS, Unreadable
from pnp.art.pdf.unpacking import vet_streams
from pnp.art.pictures import bitmap_of
from pnp.core.findings import Problem
from pnp.core.patterns import pattern
from pnp.core.units import PT
from pnp.graphics.geometry import chain, rectangle, rotation, scaling, transformed_box, translation
from pnp.graphics.measuring import blends
from pnp.graphics.nodes import Group, Image, Node

_SAVE_AGAIN = "Save it again as PDF, with no password. In Illustrator, tick Create PDF Compatible File."
# PDFium widens thin lines and the cells of a pattern to whole pixels, so its picture is drawn finer and reduced.
_FINER = 6
# As a share of its length: a page that is thinner has no size to speak of.
_THINNEST = 1e-4
_NO_PDF_CONTENT = pattern(r"saved\s*without\s*PDF\s*Content", re.IGNORECASE)


def read_pdf(data: bytes, name: str, number: str, surroundings: Surroundings) -> Art:
    """Returns the page with that number, or the first. It stays vectors if those look as PDFium draws it."""
    try:
        page = _ArtPage(_page_alone(data, name, number, surroundings))
        if name.lower().endswith(".ai") and _NO_PDF_CONTENT.search(page.words()):
            raise Problem("bad-picture", f"'{name}' was saved without its PDF content", _SAVE_AGAIN)
        reference = page.reference()
    except (*MISREADINGS, pikepdf.PasswordError) as error:
        raise Problem("bad-picture", f"'{name}' is not a PDF that can be read", _SAVE_AGAIN) from error
    with suppress(*MISREADINGS):
        if art := page.as_vectors(reference, surroundings.render):
            return art
    return page.as_pixels()


def _page_alone(data: bytes, name: str, number: str, surroundings: Surroundings) -> bytes:
    """Returns the file with only that page, cut to its trimmed size unless the number ends in +bleed."""
    with pikepdf.open(io.BytesIO(data)) as pdf:
        index = _page_index(number.removesuffix("+bleed") or "1", len(pdf.pages), name)
        del pdf.pages[index + 1 :]
        del pdf.pages[:index]
        page = pdf.pages[0]
        _crop(page, keeps_bleed=number.endswith("+bleed"))
        # An editor's private copy of the drawing is often most of the file.
        for key in {"/PieceInfo", "/Annots", "/Thumb"} & set(page.obj.keys()):
            del page[key]
        vet_streams(page.obj, name)
        supply_fonts(pdf, name, surroundings)
        return saved(pdf)


def _page_index(number: str, pages: int, name: str) -> int:
    if re.fullmatch(r"[0-9]{1,9}", number) and 1 <= int(number) <= pages:
        return int(number) - 1
    hint = f"Write {name}#1 to #{pages}." if pages > 1 else f"Write {name}#1: it has one page."
    raise Problem("bad-picture", f"'{name}' has no page {number}", hint)


def _crop(page: Any, keeps_bleed: bool) -> None:
    # A viewer shows nothing outside the CropBox, whatever the TrimBox says.
    media = box_of(page.mediabox)
    shown = box_of(page.cropbox).overlap(media) or media
    if not keeps_bleed:
        shown = box_of(page.trimbox).overlap(shown) or shown
    page.MediaBox = page.CropBox = [shown.x, shown.y, shown.right, shown.bottom]


class _ArtPage:
    """A PDF of one page, turned upright and measured in the art's units."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        with pikepdf.open(io.BytesIO(data)) as pdf:
            media = box_of(pdf.pages[0].mediabox)
            turn = int(pdf.pages[0].obj.get("/Rotate", 0))
        if media.size.shorter < _THINNEST * media.size.longer:
            raise Unreadable
        # Art units to a point.
        self._scale = ART_UNITS / media.size.longer
        upright = chain(scaling(self._scale, -self._scale), rotation(turn))
        placed = transformed_box(media, upright)
        self._size = placed.size
        self._matrix = chain(upright, translation(-placed.x, -placed.y))

    def words(self) -> str:
        with pypdfium2.PdfDocument(self._data) as document:
            return str(document[0].get_textpage().get_text_bounded())

    def reference(self) -> PIL.Image.Image:
        """Returns PDFium's picture of the page, at the scale that art is checked at."""
        return rendered(self._data, self._scale * CHECK_SCALE * _FINER).reduce(_FINER)

    def as_vectors(self, reference: PIL.Image.Image, render: Render | None) -> Art | None:
        """Returns the page as vectors, or None if those don't look like the reference."""
        node, paints = self._vectors(CHECK_SCALE)
        if render and not looks_like(node, reference, render):
            return None
        redraw = self._redrawn_vectors if paints.has_pixels else None
        return Art(*self._size, node, redraw, finest_repeat=paints.finest_repeat, unit_mm=PT / self._scale)

    def as_pixels(self) -> Art:
        node = self._picture(CHECK_SCALE, {})
        return Art(*self._size, node, self._picture, unit_mm=PT / self._scale, has_fixed_colors=True)

    def _vectors(self, pixels: float) -> tuple[Group, Paints]:
        with pikepdf.open(io.BytesIO(self._data)) as pdf:
            reader = PageReader(pdf, self._size.box, pixels)
            return self._framed(reader.nodes(pdf.pages[0], self._matrix)), reader.paints

    def _redrawn_vectors(self, pixels: float, swaps: Swaps) -> Group:
        node, _ = self._vectors(pixels)
        return node

    def _picture(self, pixels: float, swaps: Swaps) -> Group:
        scale = math.ceil(pixels * ART_UNITS) / ART_UNITS * self._scale
        return self._framed((Image(bitmap_of(rendered(self._data, scale)), self._size.box),))

    def _framed(self, nodes: tuple[Node, ...]) -> Group:
        return Group(nodes, clip=rectangle(self._size.box), shared=True, isolated=any(map(blends, nodes)))
