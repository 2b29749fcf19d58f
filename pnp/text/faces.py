"""A font with its fallbacks, which turns words into shaped glyphs and remembers them."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from pnp.core.findings import Problem
from pnp.core.letter_case import upper_case
from pnp.core.patterns import pattern
from pnp.core.records import Entity, Record, replace
from pnp.graphics.color import Color
from pnp.graphics.nodes import Shaped
from pnp.graphics.paints import Paint, Ramp
from pnp.text.font import Features, Font
from pnp.text.scripts import FIRST_COMPLEX, font_to_add, has, is_emoji, is_sign, letters, script_of

# Soft hyphens, zero-width spaces and direction marks have done their work before a word is shaped.
_SPENT = pattern("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Joiners, variation selectors and tags steer the shaping, but a font needs no glyph for them.
_STEERING = pattern("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
# The size of capitals that stand in for small capitals.
_SMALL_CAPITAL = 0.75


class Finish(Record):
    """A gradient that fills letters, and the paint and width in mm of a line round them."""

    gradient: Ramp | None = None
    outline: tuple[Paint, float] | None = None


class Lettering(Record):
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


class WordPart(Record):
    """What one font sets of a word, at a share of the paragraph's size. `tracking` is in its own ems."""

    shaped: Shaped
    font: Font
    scale: float
    tracking: float

    @property
    def width(self) -> float:
        return (self.shaped.width + self.tracking * len(self.shaped.glyphs)) * self.scale


class Word(Entity):
    """Shaped text with no break in it. It is shared, and never changed. `width` is in the paragraph's ems."""

    text: str
    face: "Face"
    # Empty if it is plain.
    mixed_parts: tuple[WordPart, ...]
    width: float
    # Its glyphs, if they need nothing but the face's own font, set from left to right.
    plain: Shaped | None
    # Its level of direction: odd runs right to left.
    level: int = 0
    # It is part of a web address or the like, which a hyphen would change.
    is_address: bool = False

    @property
    def parts(self) -> tuple[WordPart, ...]:
        if self.plain:
            return (WordPart(self.plain, self.face.font, 1, self.face.tracking),)
        return self.mixed_parts

    def as_address(self) -> "Word":
        return replace(self, is_address=True)


class Face:
    """A font with its fallbacks, in one language and lettering. It shapes each word once."""

    def __init__(
        self,
        font: Font,
        fallbacks: Callable[[], Iterator[Font]],
        sign_fonts: Callable[[], Iterator[Font]],
        language: str,
        lettering: Lettering,
    ) -> None:
        self.font = font
        self.language = language
        self.lettering = lettering
        self.tracking = lettering.tracking
        self._fallbacks = fallbacks
        self._sign_fonts = sign_fonts
        # A plain face needs nothing but its font and its tracking to be drawn.
        undecorated = Lettering(lettering.weight, lettering.italic, lettering.tracking, lettering.may_thicken)
        self.is_plain = lettering == undecorated and not font.has_color
        self._words: dict[str | tuple[str, int, str, str], Word] = {}
        # The chunks that the module `paragraph` has made of this face's words.
        self.spaced_words: Any = None

    def word(self, text: str, level: int = 0, before: str = "", after: str = "") -> Word:
        """Shapes a word. `before` and `after` are its neighbours in another style, which its letters may join."""
        key = (text, level, before, after) if level or before or after else text
        word = self._words.get(key)
        if word is not None:
            return word
        # The common case is Latin, Greek or Cyrillic that the font has.
        if self.is_plain and not level and text and self.font.simple_characters.issuperset(text):
            shaped = self.font.shape(text, self.language, bool(self.tracking))
            word = Word(text, self, (), shaped.width + self.tracking * len(shaped.glyphs), shaped)
        else:
            word = self._word_in_parts(text, level, before, after)
        self._words[key] = word
        return word

    def _word_in_parts(self, text: str, level: int, before: str, after: str) -> Word:
        parts = tuple(self._parts(_SPENT.sub("", text), level % 2 == 1, before, after))
        width = sum([part.width for part in parts])
        if not level and self._are_plain(parts) and not _STEERING.search(text):
            return Word(text, self, (), width, parts[0].shaped)
        return Word(text, self, parts, width, None, level)

    def _are_plain(self, parts: tuple[WordPart, ...]) -> bool:
        if not self.is_plain or len(parts) != 1:
            return False
        (part,) = parts
        return part.font is self.font and part.scale == 1 and part.tracking == self.tracking

    def _parts(self, text: str, is_rtl: bool, before: str, after: str) -> Iterator[WordPart]:
        """Yields a part for each stretch of a single font, script and size."""
        # Digits and signs count as the script before them, or at the start as the first that follows.
        script = next(filter(None, map(script_of, text)), "")

        def kind_of(letter: str) -> tuple[Font, str, bool]:
            nonlocal script
            font = self._font_for(letter)
            script = script_of(letter[0]) or script
            is_made_small = self.lettering.small_caps and letter != letter.upper() and not font.has_small_caps(letter)
            return font, script, is_made_small

        start = 0
        for (font, _, is_made_small), run in groupby(letters(text), kind_of):
            stretch = "".join(run)
            end = start + len(stretch)
            neighbours = (before + text[:start], text[end:] + after)
            yield self._part(stretch, font, is_rtl, neighbours, is_made_small)
            start = end

    def _part(self, text: str, font: Font, is_rtl: bool, neighbours: tuple[str, str], is_made_small: bool) -> WordPart:
        scale = self.lettering.scale
        features = self.lettering.features
        # Gaps would tear apart letters that join.
        tracking = 0 if has("joined", text) else self.tracking
        if is_made_small:
            capitals = font.shape(upper_case(text, self.language), self.language, True, features)
            return WordPart(_copied_as(capitals, text), font, scale * _SMALL_CAPITAL, tracking / _SMALL_CAPITAL)
        if self.lettering.small_caps:
            features = (("smcp", 1), *features)
        shaped = font.shape(text, self.language, bool(tracking), features, is_rtl, neighbours)
        if tracking and max(text) >= FIRST_COMPLEX and not all(glyph.advance for glyph in shaped.glyphs):
            return WordPart(_tracked_by_letter(shaped, tracking), font, scale, 0)
        return WordPart(shaped, font, scale, tracking)

    def _font_for(self, letter: str) -> Font:
        """Returns the first font that has the letter, in colour if it is an emoji. Raises MissingGlyph if none has."""
        needed = _STEERING.sub("", letter)
        wants_color = is_emoji(letter)
        if self.font.characters.issuperset(needed) and not wants_color and "\ufe0e" not in letter:
            return self.font
        second_best = None
        for font in self._fonts():
            if not font.characters.issuperset(needed):
                continue
            if font.has_color == wants_color:
                return font
            if second_best is None:
                second_best = font
        if second_best:
            return second_best
        if is_sign(letter):
            for font in self._sign_fonts():
                if font.characters.issuperset(needed):
                    return font
        raise self._missing_glyph(letter, needed)

    def _missing_glyph(self, letter: str, needed: str) -> "MissingGlyph":
        missing = next((character for character in needed if character not in self.font.characters), letter[0])
        shown = f"'{missing}' " if missing.isprintable() else ""
        font = font_to_add(letter if letter[0] == missing else missing, self.language)
        return MissingGlyph(missing, f"no font has {shown}(U+{ord(missing):04X})", _how_to_add(font))

    def _fonts(self) -> Iterator[Font]:
        yield self.font
        yield from self._fallbacks()


def _how_to_add(font: str) -> str:
    """Returns the hint for a missing letter. `font` names a font that has it, or is empty."""
    if not font:
        return "Use another character or an icon, or name a font that has it under `fonts` in game.yaml."
    name = font.removeprefix("Noto ").removeprefix("Sans ").removeprefix("Color ").lower().replace(" ", "_")
    # A plain Noto Sans must not take the place of the role `sans`.
    if name == "sans":
        name = "noto"
    file = font.replace(" ", "") + "-Regular.ttf"
    line = f"fonts: {{{name}: {file}}}"
    return (
        f"Put a font that has it beside game.yaml, such as {font} from Google Fonts (fonts.google.com/noto), "
        f"and name its file there: `{line}`. Or use another character or an icon."
    )


def _copied_as(shaped: Shaped, text: str) -> Shaped:
    """Returns the same glyphs, which give another text when they are copied."""
    texts = list(text) if len(text) == len(shaped.glyphs) else [text] + [""] * len(shaped.glyphs)
    glyphs = tuple(replace(glyph, text=letter) for glyph, letter in zip(shaped.glyphs, texts, strict=False))
    return replace(shaped, text=text, glyphs=glyphs)


def _tracked_by_letter(shaped: Shaped, tracking: float) -> Shaped:
    """Puts the tracking after whole letters and not after each glyph, so that marks stay on theirs."""
    glyphs = list(shaped.glyphs)
    ends = [index for index in range(len(glyphs)) if index + 1 == len(glyphs) or glyphs[index + 1].text]
    for index in ends:
        glyphs[index] = replace(glyphs[index], advance=glyphs[index].advance + tracking * 1000)
    return replace(shaped, glyphs=tuple(glyphs), width=shaped.width + tracking * len(ends))


class MissingGlyph(Problem):
    """No font has a character of the text."""

    def __init__(self, character: str, message: str, hint: str) -> None:
        super().__init__("missing-glyph", message, hint)
        self.character = character
