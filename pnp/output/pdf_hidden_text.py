"""Unpainted text, a glyph for each character, that lies over letters which a PDF reader couldn't otherwise copy."""

import io
from collections.abc import Iterable

from pnp.core.records import replace
from pnp.graphics.digests import digest_of
from pnp.graphics.geometry import Outline
from pnp.graphics.nodes import Glyph, GlyphRun, Shaped, Typeface
from pnp.output.pdf_fonts import MIRRORED

# Widths are rounded to this many thousandths of an em, so that few glyphs are needed.
_WIDTH_STEP = 50
_HEIGHT = 700


class HiddenFont:
    """A typeface that gains a glyph for each character and width that it is asked for."""

    is_blank = True

    def __init__(self, font: Typeface) -> None:
        self.name = f"{font.name}-Text"
        self.digest = digest_of(f"{font.digest} hidden")
        self._font = font
        self._numbers: dict[tuple[str, int], int] = {}
        self._widths = [0]
        self._words: dict[tuple[str, bool, float], Shaped] = {}

    def run(self, run: GlyphRun) -> GlyphRun:
        """Returns the same words in the same places, in this font."""
        words = (self._word(word, word.width + run.tracking * len(word.glyphs)) for word in run.words)
        return replace(run, words=tuple(words), tracking=0)

    def _word(self, word: Shaped, width: float) -> Shaped:
        key = word.text, word.is_rtl, width
        if key not in self._words:
            # Readers take right-to-left text as it is seen, and turn it round.
            seen = word.text[::-1].translate(MIRRORED) if word.is_rtl else word.text
            glyphs = tuple(self._glyph(character, 1000 * width / len(seen)) for character in seen)
            self._words[key] = Shaped(self, word.text, glyphs, width)
        return self._words[key]

    def _glyph(self, character: str, advance: float) -> Glyph:
        width = max(1, round(advance / _WIDTH_STEP)) * _WIDTH_STEP
        if (character, width) not in self._numbers:
            self._numbers[character, width] = len(self._widths)
            self._widths.append(width)
        return Glyph(self._numbers[character, width], advance, 0, 0, character)

    def advance(self, glyph: int) -> float:
        return self._widths[glyph]

    def outline(self, glyph: int) -> Outline:
        return ()

    def metrics(self) -> dict[str, float]:
        return self._font.metrics()

    def program(self, glyphs: Iterable[int]) -> tuple[bytes, bool]:
        """Builds a TrueType font. Each glyph is a box, since readers pass over text that has no extent."""
        from fontTools.fontBuilder import FontBuilder
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        widths = {f"g{number}" if number else ".notdef": width for number, width in enumerate(self._widths)}
        boxes = {}
        for name, width in widths.items():
            pen = TTGlyphPen(None)
            pen.moveTo((0, 0))
            for corner in ((0, _HEIGHT), (width, _HEIGHT), (width, 0)):
                pen.lineTo(corner)
            pen.closePath()
            boxes[name] = pen.glyph()
        builder = FontBuilder(1000)
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(list(widths))
        builder.setupCharacterMap({})
        builder.setupGlyf(boxes)
        builder.setupHorizontalMetrics({name: (width, 0) for name, width in widths.items()})
        builder.setupHorizontalHeader(ascent=_HEIGHT, descent=0)
        builder.setupPost(keepGlyphNames=False)
        data = io.BytesIO()
        builder.save(data)
        return data.getvalue(), False
