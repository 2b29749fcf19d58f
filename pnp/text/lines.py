"""A line as glyph runs and pictures: aligned, and in the order in which it is seen."""

from collections.abc import Iterator
from operator import attrgetter
from typing import cast

from pnp.graphics.color import Color
from pnp.graphics.drawing import GlyphRun, Group, Node, Path, Shaped, digest_of, placed_glyphs
from pnp.graphics.geometry import Box, chain, rectangle, scaling
from pnp.text.blank_font import unpainted
from pnp.text.breaking import Line
from pnp.text.direction import in_visual_order
from pnp.text.faces import Face, Part, Word
from pnp.text.finishing import UnfinishedRun
from pnp.text.font import Font
from pnp.text.paragraph import Inline
from pnp.text.scripts import has

# The share of a line's spare room that goes before it, in text that runs left to right.
ALIGNS = {"left": 0.0, "center": 0.5, "right": 1.0, "justify": 0.0, "start": 0.0, "end": 1.0}
_PLAIN = attrgetter("plain")
_FOLLOW_DIRECTION = ("start", "end", "justify")
# In ems: the weight of a line through or under text, and the height of each above the baseline.
_RULE_WEIGHT = 0.07
_STRIKE_RISE = 0.29
_UNDERLINE_RISE = -0.11


def share_on_left(align: str, is_rtl: bool) -> float:
    return 1 - ALIGNS[align] if is_rtl and align in _FOLLOW_DIRECTION else ALIGNS[align]


def strike_box(left: float, baseline: float, width: float, em: float) -> Box:
    return Box(left, baseline - _STRIKE_RISE * em, width, _RULE_WEIGHT * em)


def line_nodes(
    line: Line, left: float, measure: float, baseline: float, em: float, color: Color, align: str
) -> list[Node]:
    spare, stretch, spread = measure - line.width * em, 0.0, 0.0
    if align == "justify" and not line.is_last:
        stretch, spread = _justified(line, spare / em)
    x = left if stretch or spread else left + spare * share_on_left(align, line.paragraph.is_rtl)
    if not spread and (words := _plain_words(line)):
        return [GlyphRun(words, x, baseline, em, color, cast(Word, line.atoms[0]).face.tracking, stretch)]
    return _MixedLine(x, baseline, em, color, stretch, spread).nodes(line)


def _plain_words(line: Line) -> tuple[Shaped, ...]:
    """Its words if they are all plain and of one face, as in nearly every line. Else none."""
    if line.paragraph.is_mixed:
        faces = {atom.face if isinstance(atom, Word) else None for atom in line.atoms}
        if len(faces) > 1 or None in faces:
            return ()
    words = tuple(map(_PLAIN, line.atoms))
    return words if all(words) else ()


def _justified(line: Line, spare: float) -> tuple[float, float]:
    """The ems to add to each space, and to each glyph. Only ideographs are spread apart."""
    words = [atom for atom in line.atoms if isinstance(atom, Word)]
    glyphs = sum(len(part.shaped.glyphs) for word in words for part in word.parts) if line.paragraph.is_mixed else 0
    if glyphs > 1 and any(has("ideographic", word.text) for word in words):
        return 0, spare / (glyphs - isinstance(line.atoms[-1], Word))
    spaces = sum(word.text == " " for word in words)
    return spare / spaces if spaces else 0.0, 0


class _MixedLine:
    """Gathers neighbours that share a font, size, colour and direction into one run."""

    def __init__(self, x: float, baseline: float, em: float, color: Color, stretch: float, spread: float) -> None:
        self.x, self.baseline, self.em, self.color, self.stretch, self.spread = x, baseline, em, color, stretch, spread
        self._nodes: list[Node] = []
        self._words: list[Shaped] = []
        self._first: tuple[Part, Face, float] | None = None
        self._is_plain = True

    def nodes(self, line: Line) -> list[Node]:
        for atom in in_visual_order([(atom.level, atom) for atom in line.atoms]):
            if isinstance(atom, Inline):
                self._close_run()
                self._nodes.append(Group((atom.node,), (self.em, 0, 0, self.em, self.x, self.baseline)))
                self.x += atom.width * self.em
            else:
                for part in atom.parts[:: -1 if atom.level % 2 else 1]:
                    self._add(part, atom)
        self._close_run()
        return self._nodes

    def _add(self, part: Part, word: Word) -> None:
        if self._first and _run_kind(part, word.face) != _run_kind(*self._first[:2]):
            self._close_run()
        self._first = self._first or (part, word.face, self.x)
        self._words.append(part.shaped)
        self._is_plain &= word.face.is_plain and not word.level and part.tracking == word.face.tracking
        stretch = self.stretch if part.shaped.text == " " else 0
        self.x += (part.width + stretch + self.spread * len(part.shaped.glyphs)) * self.em

    def _close_run(self) -> None:
        if self._first is None:
            return
        (part, face, start), words = self._first, tuple(self._words)
        size, color = self.em * part.scale, face.lettering.color or self.color
        tracking, stretch = part.tracking + self.spread / part.scale, self.stretch / part.scale
        shaping = "" if self._is_plain else digest_of(repr([word.glyphs for word in words]))
        baseline = self.baseline - face.lettering.rise * self.em
        run = GlyphRun(words, start, baseline, size, color, tracking, stretch, shaping)
        if part.font.has_color:
            self._nodes += _in_color(run, part.font)
        elif finish := face.lettering.finish:
            self._nodes.append(UnfinishedRun(words, start, baseline, size, color, tracking, stretch, shaping, finish))
        else:
            self._nodes.append(run)
        em = self.em * face.lettering.scale
        if face.lettering.is_struck:
            self._nodes.append(Path(rectangle(strike_box(start, baseline, self.x - start, em)), color))
        if face.lettering.is_underlined:
            rule = Box(start, baseline - _UNDERLINE_RISE * em, self.x - start, _RULE_WEIGHT * em)
            self._nodes.append(Path(rectangle(rule), color))
        self._first, self._words, self._is_plain = None, [], True


def _run_kind(part: Part, face: Face) -> tuple[object, ...]:
    own = face.lettering
    return (
        part.font,
        part.scale,
        part.tracking,
        part.shaped.is_rtl,
        own.color,
        own.is_struck,
        own.is_underlined,
        own.rise,
        own.finish,
    )


def _in_color(run: GlyphRun, font: Font) -> Iterator[Node]:
    """A colour font's glyphs as pictures, over text that can be copied."""
    glyphs = [(font.picture(glyph.number, run.color.opaque), glyph, place) for _, glyph, place in placed_glyphs(run)]
    yield unpainted(run)
    for picture, glyph, place in glyphs:
        if picture:
            yield Group((picture,), chain(scaling(1, -1), place))
        elif outline := font.outline(glyph.number):
            yield Group((Path(outline, run.color),), place)
