"""Chooses the file of a family for a weight and slant, and opens each file once, when it is first needed."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from pnp.text.faces import Face, Lettering
from pnp.text.font import LIGHTEST_BOLD, USUAL_EXTENT, Font, PaintGlyph

# A file's name, and a way to read it.
FontSource = tuple[str, Callable[[], bytes]]
# By weight and whether it is italic.
Family = Mapping[tuple[int, bool], FontSource]
REGULAR, BOLD = 400, 700


class Faces:
    def __init__(self, fallbacks: Sequence[Family], signs: Sequence[FontSource], paint_glyph: PaintGlyph) -> None:
        self._fallbacks, self._signs, self._paint_glyph = fallbacks, signs, paint_glyph
        # By file and weight, and whether the family lacks the bold and the italic that are wanted.
        self.fonts: dict[tuple[str, float, bool, bool], Font] = {}
        self._faces: dict[tuple[Font, str, Lettering], Face] = {}

    def face(self, family: Family, language: str, lettering: Lettering) -> Face:
        font = self._font(family, lettering)
        if (key := (font, language, lettering)) not in self._faces:

            def fallbacks() -> Iterator[Font]:
                return (self._font(fallback, lettering) for fallback in self._fallbacks)

            self._faces[key] = Face(font, fallbacks, self._sign_fonts, language, lettering)
        return self._faces[key]

    def _font(self, family: Family, lettering: Lettering) -> Font:
        found_weight, found_italic = _nearest(family, lettering.weight, lettering.italic)
        file, read = family[found_weight, found_italic]
        lacks_bold = found_weight < LIGHTEST_BOLD <= lettering.weight and lettering.may_thicken
        lacks_italic = lettering.italic and not found_italic
        if (key := (file, lettering.weight, lacks_bold, lacks_italic)) not in self.fonts:
            self.fonts[key] = Font(read(), file, lettering.weight, self._paint_glyph, lacks_bold, lacks_italic)
        return self.fonts[key]

    def _sign_fonts(self) -> Iterator[Font]:
        """A sign looks the same in bold and italic text."""
        for file, read in self._signs:
            if (key := (file, REGULAR, False, False)) not in self.fonts:
                font = self.fonts[key] = Font(read(), file, REGULAR, self._paint_glyph)
                # These fonts claim far more room than their signs need, which would push the line down.
                font.ascent, font.descent = USUAL_EXTENT
            yield self.fonts[key]


def _nearest(family: Family, weight: float, italic: bool) -> tuple[int, bool]:
    """The slant counts first. Of two weights as near, text that is heavier than medium takes the heavier."""
    return min(
        family, key=lambda style: (style[1] != italic, abs(style[0] - weight), -style[0] if weight > 500 else style[0])
    )
