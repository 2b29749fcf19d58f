"""A font with its fallbacks, which turns words into shaped glyphs and remembers them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from pnp.core.findings import Problem
from pnp.core.letter_case import upper_case
from pnp.graphics.color import Color
from pnp.graphics.drawing import Shaped
from pnp.graphics.paints import Paint, Ramp
from pnp.text.font import Features, Font
from pnp.text.scripts import FIRST_COMPLEX, font_to_add, has, is_emoji, is_sign, letters, script_of

# Soft hyphens, zero-width spaces and direction marks have done their work before a word is shaped.
_SPENT = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Joiners, variation selectors and tags steer the shaping, but a font needs no glyph for them.
_STEERING = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
# The size of capitals that stand in for small capitals.
_SMALL_CAPITAL = 0.75


class Finish(NamedTuple):
    """A gradient that fills letters, and the paint and width in mm of a line round them."""

    gradient: Ramp | None = None
    outline: tuple[Paint, float] | None = None


class Lettering(NamedTuple):
    """How a font is used for a stretch of text. `scale` is its size as a share of the paragraph's."""

    weight: float = 400
    italic: bool = False
    tracking: float = 0
    # Whether a font with no bold gets one made for it.
    may_thicken: bool = True
    features: Features = ()
    small_caps: bool = False
    scale: float = 1
    # None for the paragraph's own.
    color: Color | None = None
    is_struck: bool = False
    is_underlined: bool = False
    # How far it stands above the baseline, in the paragraph's ems.
    rise: float = 0
    finish: Finish | None = None


class Part(NamedTuple):
    """What one font sets of a word, at a share of the paragraph's size. `tracking` is in its own ems."""

    shaped: Shaped
    font: Font
    scale: float
    tracking: float

    @property
    def width(self) -> float:
        return (self.shaped.width + self.tracking * len(self.shaped.glyphs)) * self.scale


class Word(NamedTuple):
    """Shaped text with no break in it. `width` is in the paragraph's ems, with the tracking."""

    text: str
    face: "Face"
    # Empty if it is plain.
    mixed_parts: tuple[Part, ...]
    width: float
    # Its glyphs, if they need nothing but the face's own font, set from left to right.
    plain: Shaped | None
    # Its level of direction: odd runs right to left.
    level: int = 0
    # It is part of a web address or the like, which a hyphen would change.
    is_address: bool = False

    @property
    def parts(self) -> tuple[Part, ...]:
        return (Part(self.plain, self.face.font, 1, self.face.tracking),) if self.plain else self.mixed_parts


class Face:
    def __init__(
        self,
        font: Font,
        fallbacks: Callable[[], Iterator[Font]],
        sign_fonts: Callable[[], Iterator[Font]],
        language: str,
        lettering: Lettering,
    ) -> None:
        self.font, self._fallbacks, self.language, self.lettering = font, fallbacks, language, lettering
        self._sign_fonts = sign_fonts
        self.tracking = lettering.tracking
        self.is_plain = lettering == Lettering(*lettering[:4]) and not font.has_color
        self._words: dict[str | tuple[str, int, str, str], Word] = {}
        # What `paragraph` has made of each word.
        self.spaced_words: Any = None

    def word(self, text: str, level: int = 0, before: str = "", after: str = "") -> Word:
        """`before` and `after` are its neighbours in another style, which its letters may join."""
        key = (text, level, before, after) if level or before or after else text
        if (known := self._words.get(key)) is None:
            known = self._words[key] = self._word(text, level, before, after)
        return known

    def _word(self, text: str, level: int, before: str, after: str) -> Word:
        font, tracking = self.font, self.tracking
        # The common case: Latin, Greek or Cyrillic that the font has.
        if self.is_plain and not level and text and font.simple_characters.issuperset(text):
            shaped = font.shape(text, self.language, bool(tracking))
            width = shaped.width + tracking * len(shaped.glyphs)
            return Word(text, self, (), width, shaped)
        parts = tuple(self._parts(_SPENT.sub("", text), level % 2 == 1, before, after))
        is_plain = self.is_plain and not level and len(parts) == 1 and parts[0][1:] == (font, 1, tracking)
        is_plain = is_plain and not _STEERING.search(text)
        width = sum([part.width for part in parts])
        return Word(text, self, (), width, parts[0].shaped) if is_plain else Word(text, self, parts, width, None, level)

    def _parts(self, text: str, is_rtl: bool, before: str, after: str) -> Iterator[Part]:
        """One for each stretch of a single font, script and size."""
        script, done = next(filter(None, map(script_of, text)), ""), 0

        def kind(letter: str) -> tuple[Font, str, bool]:
            nonlocal script
            font, script = self._font_for(letter), script_of(letter[0]) or script
            is_made_small = self.lettering.small_caps and letter != letter.upper() and not font.has_small_caps(letter)
            return font, script, is_made_small

        for (font, _, is_made_small), run in groupby(letters(text), kind):
            own = "".join(run)
            context = before + text[:done], text[done + len(own) :] + after
            yield self._part(own, font, is_rtl, context, is_made_small)
            done += len(own)

    def _part(self, text: str, font: Font, is_rtl: bool, context: tuple[str, str], is_made_small: bool) -> Part:
        lettering, language = self.lettering, self.language
        # Gaps would tear apart letters that join.
        tracking = 0 if has("joined", text) else self.tracking
        if is_made_small:
            capitals = font.shape(upper_case(text, language), language, True, lettering.features)
            return Part(_copied_as(capitals, text), font, lettering.scale * _SMALL_CAPITAL, tracking / _SMALL_CAPITAL)
        features = (("smcp", 1),) * lettering.small_caps + lettering.features
        shaped = font.shape(text, language, bool(tracking), features, is_rtl, context)
        if tracking and max(text) >= FIRST_COMPLEX and not all(glyph.advance for glyph in shaped.glyphs):
            return Part(_tracked_by_letter(shaped, tracking), font, lettering.scale, 0)
        return Part(shaped, font, lettering.scale, tracking)

    def _font_for(self, letter: str) -> Font:
        needed = _STEERING.sub("", letter)
        wants_color = is_emoji(letter)
        if self.font.characters.issuperset(needed) and not wants_color and "\ufe0e" not in letter:
            return self.font
        first = None
        for font in self._fonts():
            if font.characters.issuperset(needed):
                if font.has_color == wants_color:
                    return font
                first = first or font
        if first:
            return first
        for font in self._sign_fonts() if is_sign(letter) else ():
            if font.characters.issuperset(needed):
                return font
        missing = next((c for c in needed if c not in self.font.characters), letter[0])
        shown = f"'{missing}' " if missing.isprintable() else ""
        hint = _how_to_add(font_to_add(letter if letter[0] == missing else missing, self.language))
        raise MissingGlyph(missing, f"no font has {shown}(U+{ord(missing):04X})", hint)

    def _fonts(self) -> Iterator[Font]:
        yield self.font
        yield from self._fallbacks()


def _how_to_add(font: str) -> str:
    if not font:
        return "Use another character or an icon, or name a font that has it under `fonts` in game.yaml."
    name = font.removeprefix("Noto ").removeprefix("Sans ").removeprefix("Color ").lower().replace(" ", "_")
    # A plain Noto Sans must not take the place of the role `sans`.
    line = f"fonts: {{{'noto' if name == 'sans' else name}: {font.replace(' ', '')}-Regular.ttf}}"
    return (
        f"Put a font that has it beside game.yaml, such as {font} from Google Fonts (fonts.google.com/noto), "
        f"and name its file there: `{line}`. Or use another character or an icon."
    )


def _copied_as(shaped: Shaped, text: str) -> Shaped:
    """The same glyphs, standing for another text."""
    texts = list(text) if len(text) == len(shaped.glyphs) else [text] + [""] * len(shaped.glyphs)
    glyphs = tuple(glyph._replace(text=own) for glyph, own in zip(shaped.glyphs, texts, strict=False))
    return replace(shaped, text=text, glyphs=glyphs)


def _tracked_by_letter(shaped: Shaped, tracking: float) -> Shaped:
    """The gaps go after whole letters, so that marks stay on theirs."""
    glyphs = list(shaped.glyphs)
    ends = [index for index in range(len(glyphs)) if index + 1 == len(glyphs) or glyphs[index + 1].text]
    for index in ends:
        glyphs[index] = glyphs[index]._replace(advance=glyphs[index].advance + tracking * 1000)
    return replace(shaped, glyphs=tuple(glyphs), width=shaped.width + tracking * len(ends))


class MissingGlyph(Problem):
    def __init__(self, character: str, message: str, hint: str) -> None:
        super().__init__("missing-glyph", message, hint)
        self.character = character
