"""A line as glyph runs and pictures: aligned, and in the order in which it is seen."""

from collections.abc import Iterator
from operator import attrgetter

from pnp.core.records import Record
from pnp.graphics.color import Color
from pnp.graphics.digests import digest_of
from pnp.graphics.geometry import Box, chain, rectangle, scaling
from pnp.graphics.measuring import placed_glyphs
from pnp.graphics.nodes import GlyphRun, Group, Node, Path, Shaped
from pnp.text.blank_font import unpainted
from pnp.text.breaking import Line
from pnp.text.direction import in_visual_order
from pnp.text.faces import Face, Word, WordPart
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


class _Justification(Record):
    """The ems that are added to fill a line."""

    to_spaces: float = 0.0
    to_glyphs: float = 0.0


_UNJUSTIFIED = _Justification()


def share_on_left(align: str, is_rtl: bool) -> float:
    """Returns the share of a line's spare room that lies to its left."""
    if is_rtl and align in _FOLLOW_DIRECTION:
        return 1 - ALIGNS[align]
    return ALIGNS[align]


def strike_box(left: float, baseline: float, width: float, em: float) -> Box:
    """Returns the box of a line through text."""
    return Box(left, baseline - _STRIKE_RISE * em, width, _RULE_WEIGHT * em)


def line_nodes(
    line: Line, left: float, measure: float, baseline: float, em: float, color: Color, align: str
) -> list[Node]:
    """Draws a line, aligned in the `measure` mm that start at `left`."""
    spare = measure - line.width * em
    added = _UNJUSTIFIED
    if align == "justify" and not line.is_last:
        added = _justification(line, spare / em)
    x = left
    if added == _UNJUSTIFIED:
        x += spare * share_on_left(align, line.paragraph.is_rtl)
    words = _plain_words(line)
    if words and not added.to_glyphs:
        first: Word = line.atoms[0]  # type: ignore[assignment]
        return [GlyphRun(words, x, baseline, em, color, first.face.tracking, added.to_spaces)]
    return _MixedLine(x, baseline, em, color, added).nodes(line)


def _plain_words(line: Line) -> tuple[Shaped, ...]:
    """Returns the line's words if they are all plain and of one face, as in nearly every line. Else returns none."""
    if line.paragraph.is_mixed:
        faces = {atom.face if isinstance(atom, Word) else None for atom in line.atoms}
        if len(faces) > 1 or None in faces:
            return ()
    words = tuple(map(_PLAIN, line.atoms))
    return words if all(words) else ()


def _justification(line: Line, spare: float) -> _Justification:
    """Shares the spare ems among the spaces, or among the glyphs of a line with ideographs."""
    words = [atom for atom in line.atoms if isinstance(atom, Word)]
    if line.paragraph.is_mixed and any(has("ideographic", word.text) for word in words):
        glyphs = sum(len(part.shaped.glyphs) for word in words for part in word.parts)
        if glyphs > 1:
            gaps = glyphs - 1 if isinstance(line.atoms[-1], Word) else glyphs
            return _Justification(to_glyphs=spare / gaps)
    spaces = sum(word.text == " " for word in words)
    return _Justification(to_spaces=spare / spaces) if spaces else _UNJUSTIFIED


class _RunStart(Record):
    """The first part of a run, which sets its look, and where it begins."""

    part: WordPart
    face: Face
    x: float


class _MixedLine:
    """Gathers neighbours that share a font, size, colour and direction into one run."""

    def __init__(self, x: float, baseline: float, em: float, color: Color, added: _Justification) -> None:
        self._x = x
        self._baseline = baseline
        self._em = em
        self._color = color
        self._added = added
        self._nodes: list[Node] = []
        # The run that is being gathered.
        self._start: _RunStart | None = None
        self._words: list[Shaped] = []
        self._is_plain = True

    def nodes(self, line: Line) -> list[Node]:
        for atom in in_visual_order([(atom.level, atom) for atom in line.atoms]):
            if isinstance(atom, Inline):
                self._add_inline(atom)
                continue
            parts = atom.parts[::-1] if atom.level % 2 else atom.parts
            for part in parts:
                self._add_part(part, atom)
        self._close_run()
        return self._nodes

    def _add_inline(self, inline: Inline) -> None:
        self._close_run()
        self._nodes.append(Group((inline.node,), (self._em, 0, 0, self._em, self._x, self._baseline)))
        self._x += inline.width * self._em

    def _add_part(self, part: WordPart, word: Word) -> None:
        if self._start and _run_kind(part, word.face) != _run_kind(self._start.part, self._start.face):
            self._close_run()
        if self._start is None:
            self._start = _RunStart(part, word.face, self._x)
        self._words.append(part.shaped)
        if not word.face.is_plain or word.level or part.tracking != word.face.tracking:
            self._is_plain = False
        stretch = self._added.to_spaces if part.shaped.text == " " else 0
        spread = self._added.to_glyphs * len(part.shaped.glyphs)
        self._x += (part.width + stretch + spread) * self._em

    def _close_run(self) -> None:
        if self._start is None:
            return
        run = self._glyph_run(self._start)
        font = self._start.part.font
        self._nodes += _in_color(run, font) if font.has_color else [run]
        self._add_rules(run, self._start.face)
        self._start = None
        self._words = []
        self._is_plain = True

    def _glyph_run(self, start: _RunStart) -> GlyphRun:
        part = start.part
        lettering = start.face.lettering
        words = tuple(self._words)
        baseline = self._baseline - lettering.rise * self._em
        size = self._em * part.scale
        color = lettering.color or self._color
        tracking = part.tracking + self._added.to_glyphs / part.scale
        stretch = self._added.to_spaces / part.scale
        shaping = "" if self._is_plain else digest_of(repr([word.glyphs for word in words]))
        if lettering.finish and not part.font.has_color:
            return UnfinishedRun(words, start.x, baseline, size, color, tracking, stretch, shaping, lettering.finish)
        return GlyphRun(words, start.x, baseline, size, color, tracking, stretch, shaping)

    def _add_rules(self, run: GlyphRun, face: Face) -> None:
        """Adds the lines through and under the run."""
        em = self._em * face.lettering.scale
        width = self._x - run.x
        if face.lettering.is_struck:
            self._nodes.append(Path(rectangle(strike_box(run.x, run.y, width, em)), run.color))
        if face.lettering.is_underlined:
            underline = Box(run.x, run.y - _UNDERLINE_RISE * em, width, _RULE_WEIGHT * em)
            self._nodes.append(Path(rectangle(underline), run.color))


def _run_kind(part: WordPart, face: Face) -> tuple[object, ...]:
    """Returns all that two parts must have in common to share a run."""
    lettering = face.lettering
    return (
        part.font,
        part.scale,
        part.tracking,
        part.shaped.is_rtl,
        lettering.color,
        lettering.is_struck,
        lettering.is_underlined,
        lettering.rise,
        lettering.finish,
    )


def _in_color(run: GlyphRun, font: Font) -> Iterator[Node]:
    """Yields a colour font's glyphs as pictures, over text that can be copied."""
    yield unpainted(run)
    for _, glyph, place in placed_glyphs(run):
        if picture := font.picture(glyph.number, run.color.opaque):
            yield Group((picture,), chain(scaling(1, -1), place))
        elif outline := font.outline(glyph.number):
            yield Group((Path(outline, run.color),), place)
