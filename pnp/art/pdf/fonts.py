"""The outlines and widths of a PDF's glyphs. PDFium reads the font, whatever its kind and encoding."""

import ctypes
from collections.abc import Iterable
from typing import Any

import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium

from pnp.art.pdf.probing import scrap_page
from pnp.art.pdf.state import Unreadable
from pnp.graphics.geometry import Outline, Segment

# PDFium finds a glyph by its character, so each code is given one of its own from here on.
_FIRST_CHARACTER = 0x4E00
_CMAP = "1 begincodespacerange <{0}> <{1}> endcodespacerange {2}"


class PdfFont:
    """Measures are in ems, with y up."""

    def __init__(self, entries: Any, pdf: pikepdf.Pdf) -> None:
        self._entries, self._pdf = entries, pdf
        self.code_bytes = 2 if entries.Subtype == "/Type0" else 1
        if entries.Subtype == "/Type3" or (self.code_bytes == 2 and entries.Encoding != "/Identity-H"):
            raise Unreadable
        self._glyphs: dict[int, tuple[Outline, float]] = {}

    def glyphs(self, text: bytes) -> list[tuple[int, Outline, float]]:
        """Each code with its outline and its advance."""
        codes = [int.from_bytes(text[at : at + self.code_bytes]) for at in range(0, len(text), self.code_bytes)]
        if unread := sorted(set(codes) - self._glyphs.keys()):
            self._read(unread)
        return [(code, *self._glyphs[code]) for code in codes]

    def _read(self, codes: list[int]) -> None:
        digits, font = 2 * self.code_bytes, pikepdf.Dictionary(dict(self._entries.items()))
        pairs = [
            f"1 beginbfchar <{code:0{digits}x}> <{_FIRST_CHARACTER + index:04x}> endbfchar"
            for index, code in enumerate(codes)
        ]
        font.ToUnicode = self._pdf.make_stream(_CMAP.format("0" * digits, "f" * digits, "\n".join(pairs)).encode())
        content = f"BT /R 1 Tf <{codes[0]:0{digits}x}> Tj ET"
        with pypdfium2.PdfDocument(scrap_page(content, {"Font": font}, 10, 10, self._pdf)) as document:
            page, width = document[0], ctypes.c_float()
            if not (handle := pdfium.FPDFTextObj_GetFont(pdfium.FPDFPage_GetObject(page, 0))):
                raise Unreadable
            for character, code in enumerate(codes, _FIRST_CHARACTER):
                pdfium.FPDFFont_GetGlyphWidth(handle, character, 1, width)
                self._glyphs[code] = tuple(_segments(pdfium.FPDFFont_GetGlyphPath(handle, character, 1))), width.value


def _segments(path: Any) -> Iterable[Segment]:
    x, y, curve = ctypes.c_float(), ctypes.c_float(), list[float]()
    for index in range(pdfium.FPDFGlyphPath_CountGlyphSegments(path) if path else 0):
        segment = pdfium.FPDFGlyphPath_GetGlyphPathSegment(path, index)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        if (kind := pdfium.FPDFPathSegment_GetType(segment)) != pdfium.FPDF_SEGMENT_BEZIERTO:
            yield "M" if kind == pdfium.FPDF_SEGMENT_MOVETO else "L", (x.value, y.value)
        elif len(curve := [*curve, x.value, y.value]) == 6:
            yield "C", tuple(curve)
            curve = []
        if pdfium.FPDFPathSegment_GetClose(segment):
            yield "Z", ()
