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


class ArtFont:
    """A font that a PDF's text is set in. Measures are in ems, with y up."""

    def __init__(self, entries: Any, pdf: pikepdf.Pdf) -> None:
        self._entries = entries
        self._pdf = pdf
        is_composite = entries.Subtype == "/Type0"
        if entries.Subtype == "/Type3" or (is_composite and entries.Encoding != "/Identity-H"):
            raise Unreadable
        self.code_bytes = 2 if is_composite else 1
        self._glyphs: dict[int, tuple[Outline, float]] = {}

    def glyphs(self, text: bytes) -> list[tuple[int, Outline, float]]:
        """Returns each code in a string, with its outline and its advance."""
        starts = range(0, len(text), self.code_bytes)
        codes = [int.from_bytes(text[start : start + self.code_bytes]) for start in starts]
        if unread := sorted(set(codes) - self._glyphs.keys()):
            self._read(unread)
        return [(code, *self._glyphs[code]) for code in codes]

    def _read(self, codes: list[int]) -> None:
        font = pikepdf.Dictionary(dict(self._entries.items()))
        font.ToUnicode = self._pdf.make_stream(self._character_map(codes).encode())
        content = f"BT /R 1 Tf {self._hex(codes[0])} Tj ET"
        with pypdfium2.PdfDocument(scrap_page(content, {"Font": font}, 10, 10, self._pdf)) as document:
            page = document[0]
            handle = pdfium.FPDFTextObj_GetFont(pdfium.FPDFPage_GetObject(page, 0))
            if not handle:
                raise Unreadable
            width = ctypes.c_float()
            for character, code in enumerate(codes, _FIRST_CHARACTER):
                pdfium.FPDFFont_GetGlyphWidth(handle, character, 1, width)
                outline = tuple(_segments(pdfium.FPDFFont_GetGlyphPath(handle, character, 1)))
                self._glyphs[code] = (outline, width.value)

    def _character_map(self, codes: list[int]) -> str:
        lines = [f"1 begincodespacerange {self._hex(0)} {self._hex(256**self.code_bytes - 1)} endcodespacerange"]
        for character, code in enumerate(codes, _FIRST_CHARACTER):
            lines.append(f"1 beginbfchar {self._hex(code)} <{character:04x}> endbfchar")
        return "\n".join(lines)

    def _hex(self, code: int) -> str:
        return f"<{code.to_bytes(self.code_bytes).hex()}>"


def _segments(path: Any) -> Iterable[Segment]:
    """Yields a glyph's segments. PDFium gives each of a curve's three points as a segment of its own."""
    if not path:
        return
    x = ctypes.c_float()
    y = ctypes.c_float()
    curve: list[float] = []
    for index in range(pdfium.FPDFGlyphPath_CountGlyphSegments(path)):
        segment = pdfium.FPDFGlyphPath_GetGlyphPathSegment(path, index)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        kind = pdfium.FPDFPathSegment_GetType(segment)
        if kind == pdfium.FPDF_SEGMENT_MOVETO:
            yield "M", (x.value, y.value)
        elif kind == pdfium.FPDF_SEGMENT_BEZIERTO:
            curve += (x.value, y.value)
        else:
            yield "L", (x.value, y.value)
        if len(curve) == 6:
            yield "C", tuple(curve)
            curve = []
        if pdfium.FPDFPathSegment_GetClose(segment):
            yield "Z", ()
