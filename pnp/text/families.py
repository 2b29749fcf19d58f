"""Chooses the file of a family for a weight and slant, and opens each file once, when it is first needed."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from pnp.text.faces import Face, Lettering
from pnp.text.font import LIGHTEST_BOLD, USUAL_EXTENT, Font, PaintGlyph

# A file's name, and a way to read it.
FontSource = tuple[str, Callable[[], bytes]]
# By weight and whether it is italic.
Family = Mapping[tuple[int, bool], FontSource]
REGULAR = 400
BOLD = 700


class Faces:
    """Makes each face once, and opens each font once for each weight."""

    def __init__(self, fallbacks: Sequence[Family], signs: Sequence[FontSource], paint_glyph: PaintGlyph) -> None:
        self._fallbacks = fallbacks
        self._signs = signs
        self._paint_glyph = paint_glyph
        # By file and weight, and whether the family lacks the bold and the italic that are wanted.
        self.fonts: dict[tuple[str, float, bool, bool], Font] = {}
        self._faces: dict[tuple[Font, str, Lettering], Face] = {}

    def face(self, family: Family, language: str, lettering: Lettering) -> Face:
        def fallbacks() -> Iterator[Font]:
            return (self._font(fallback, lettering) for fallback in self._fallbacks)

        font = self._font(family, lettering)
        key = (font, language, lettering)
        if key not in self._faces:
            self._faces[key] = Face(font, fallbacks, self._sign_fonts, language, lettering)
        return self._faces[key]

    def _font(self, family: Family, lettering: Lettering) -> Font:
        file_weight, file_is_italic = _nearest(family, lettering.weight, lettering.italic)
        file, read = family[file_weight, file_is_italic]
        lacks_bold = file_weight < LIGHTEST_BOLD <= lettering.weight and lettering.may_thicken
        lacks_italic = lettering.italic and not file_is_italic
        key = (file, lettering.weight, lacks_bold, lacks_italic)
        if key not in self.fonts:
            self.fonts[key] = Font(read(), file, lettering.weight, self._paint_glyph, lacks_bold, lacks_italic)
        return self.fonts[key]

    def _sign_fonts(self) -> Iterator[Font]:
        """Yields the fonts of symbols. A sign looks the same in bold and italic text."""
        for file, read in self._signs:
            key = (file, REGULAR, False, False)
            if key not in self.fonts:
                font = Font(read(), file, REGULAR, self._paint_glyph)
                # These fonts claim far more room than their signs need, which would push the line down.
                font.ascent, font.descent = USUAL_EXTENT
                self.fonts[key] = font
            yield self.fonts[key]


def _nearest(family: Family, weight: float, italic: bool) -> tuple[int, bool]:
    """Returns the family's style that is nearest to the one wanted. The slant counts before the weight."""

    def distance(style: tuple[int, bool]) -> tuple[bool, float, int]:
        file_weight, file_is_italic = style
        # Of two weights as near, text that is heavier than medium takes the heavier.
        tie_break = -file_weight if weight > 500 else file_weight
        return file_is_italic != italic, abs(file_weight - weight), tie_break

    return min(family, key=distance)
