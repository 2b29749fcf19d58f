"""A font that inks nothing. Text that is drawn as shapes or pictures is also set in it, so that it can be copied."""

from collections.abc import Iterable

from pnp.core.records import replace
from pnp.graphics.color import BLACK
from pnp.graphics.digests import digest_of
from pnp.graphics.geometry import Outline
from pnp.graphics.nodes import GlyphRun, Typeface


class BlankFont:
    """A font with another's measures, and none of its outlines."""

    is_blank = True

    def __init__(self, font: Typeface) -> None:
        self._font = font
        self.name = font.name
        self.digest = digest_of(f"{font.digest} blank")

    def advance(self, glyph: int) -> float:
        return self._font.advance(glyph)

    def outline(self, glyph: int) -> Outline:
        return ()

    def metrics(self) -> dict[str, float]:
        return self._font.metrics()

    def program(self, glyphs: Iterable[int]) -> tuple[bytes, bool]:
        return self._font.program(glyphs)


def unpainted(run: GlyphRun) -> GlyphRun:
    """Returns the run in a blank font, so that it can be copied but doesn't show."""
    font = BlankFont(run.words[0].font)
    words = tuple(replace(word, font=font) for word in run.words)
    return GlyphRun(words, run.x, run.y, run.size, BLACK, run.tracking, run.stretch)
