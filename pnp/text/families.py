"""Chooses the file of a family for a weight and slant, and opens each file once, when it is first needed."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from pnp.text.faces import Face, Lettering
from pnp.text.font import Font, PaintGlyph

# For each weight and whether it is italic: a file's name, and a way to read it.
Family = Mapping[tuple[int, bool], tuple[str, Callable[[], bytes]]]
REGULAR, BOLD = 400, 700
LIGHTEST_BOLD = 600


class Faces:
    def __init__(self, fallbacks: Sequence[Family], paint_glyph: PaintGlyph) -> None:
        self._fallbacks, self._paint_glyph = fallbacks, paint_glyph
        self.fonts: dict[tuple[str, float], Font] = {}
        self._faces: dict[tuple[Font, str, Lettering], Face] = {}

    def face(self, family: Family, language: str, lettering: Lettering) -> Face:
        font = self._font(family, lettering.weight, lettering.italic)
        if (key := (font, language, lettering)) not in self._faces:

            def fallbacks() -> Iterator[Font]:
                return (self._font(fallback, lettering.weight, lettering.italic) for fallback in self._fallbacks)

            self._faces[key] = Face(font, fallbacks, language, lettering)
        return self._faces[key]

    def lacks(self, family: Family, weight: float, italic: bool) -> str:
        """The style that was asked for and that the family can't give, if any."""
        found_weight, found_italic = _nearest(family, weight, italic)
        if italic and not found_italic:
            return "italic"
        is_too_light = found_weight < LIGHTEST_BOLD <= weight
        return "bold" if is_too_light and not self._font(family, weight, italic).has_weights else ""

    def _font(self, family: Family, weight: float, italic: bool) -> Font:
        file, read = family[_nearest(family, weight, italic)]
        if (file, weight) not in self.fonts:
            self.fonts[file, weight] = Font(read(), file, weight, self._paint_glyph)
        return self.fonts[file, weight]


def _nearest(family: Family, weight: float, italic: bool) -> tuple[int, bool]:
    """The slant counts first. Of two weights as near, text that is heavier than medium takes the heavier."""
    return min(
        family, key=lambda style: (style[1] != italic, abs(style[0] - weight), -style[0] if weight > 500 else style[0])
    )
