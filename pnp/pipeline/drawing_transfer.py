"""Drawings as bytes, to go from one of a build's processes to another. A font goes as its digest."""

import io
import pickle
from collections.abc import Iterable
from typing import Any

from pnp.graphics.drawing import Drawing
from pnp.graphics.measuring import leaves
from pnp.graphics.nodes import GlyphRun, Typeface
from pnp.text.font import Font


class UnknownFontError(LookupError):
    """A drawing is set in a font that the receiver has not used."""


def pack_drawings(drawings: list[dict[str, Drawing]]) -> bytes:
    """Packs each design's sides. Their looks are slow to work out, so they are worked out here and sent along."""
    for sides in drawings:
        for drawing in sides.values():
            _ = drawing.look
    out = io.BytesIO()
    pickler = pickle.Pickler(out, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {Font: lambda font: (_font_with, (font.digest,))}
    pickler.dump(drawings)
    return out.getvalue()


def unpack_drawings(data: bytes, drawn_here: Iterable[Drawing]) -> list[dict[str, Drawing]]:
    """Unpacks the drawings, with the fonts of those in `drawn_here`. Raises UnknownFontError if they lack one."""
    drawings: list[dict[str, Drawing]] = _DrawingUnpickler(data, drawn_here).load()
    return drawings


def _font_with(digest: str) -> Typeface:
    """Stands, in a pickle, for the receiver's own way to find a font."""
    raise UnknownFontError(digest)


class _DrawingUnpickler(pickle.Unpickler):
    def __init__(self, data: bytes, drawn_here: Iterable[Drawing]) -> None:
        super().__init__(io.BytesIO(data))
        self._unsearched = iter(drawn_here)
        self._fonts: dict[str, Typeface] = {}

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == (__name__, _font_with.__name__):
            return self._find_font
        return super().find_class(module, name)

    def _find_font(self, digest: str) -> Typeface:
        """Searches the drawings only until the font is found, which is nearly always on the first card."""
        while digest not in self._fonts:
            drawing = next(self._unsearched, None)
            if drawing is None:
                raise UnknownFontError(digest)
            for leaf, _ in leaves(drawing.root):
                if isinstance(leaf, GlyphRun):
                    self._fonts[leaf.words[0].font.digest] = leaf.words[0].font
        return self._fonts[digest]
