"""Lines one under another, for cards and rulebooks alike. All measures are in ems."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from pnp.core.records import Record
from pnp.graphics.measuring import bounds
from pnp.text.breaking import Line
from pnp.text.paragraph import Inline

# The least leading that suits Arabic, Thai and the scripts of India, unless one is stated.
TALL_LEADING = 1.55
_PLAIN = attrgetter("plain")


class Reach(NamedTuple):
    """How far something reaches from the baseline."""

    above: float
    below: float


class StackedLine(Record):
    line: Line
    # From the first line's baseline down to its own.
    drop: float
    # The room that it takes above and below its baseline.
    above: float
    below: float


def stack_lines(lines: Sequence[Line], leading: float, middle: float, paragraph_gap: float = 0) -> list[StackedLine]:
    """Puts baselines `leading` apart, or more round a picture or larger letters.

    Each line's room is centred `middle` above its baseline.
    """
    usual_above = leading / 2 + middle
    usual_below = leading / 2 - middle
    stacked = []
    # What tall lines and the gaps between paragraphs have added so far.
    extra = 0.0
    for number, line in enumerate(lines):
        above = usual_above
        below = usual_below
        if line.paragraph.is_mixed:
            above, below = _room_of(line, Reach(usual_above, usual_below))
            if number > 0:
                extra += above - usual_above
        stacked.append(StackedLine(line, number * leading + extra, above, below))
        gap = paragraph_gap if line.is_last else 0
        extra += below - usual_below + gap
    return stacked


def _room_of(line: Line, usual: Reach) -> Reach:
    """Returns the room that a line needs for its pictures and larger letters."""
    above, below = usual
    for atom in line.atoms:
        if isinstance(atom, Inline):
            above = max(above, atom.ascent)
            if atom.ascent:
                below = max(below, atom.descent)
        elif (scale := atom.face.lettering.scale) > 1:
            above = max(above, usual.above * scale)
            below = max(below, usual.below * scale)
    return Reach(above, below)


def font_extent(line: Line, ascent: float, descent: float) -> tuple[float, float]:
    """Returns the largest ascent and descent of the line's fonts and pictures, and at least those given."""
    if not line.paragraph.is_mixed and all(map(_PLAIN, line.atoms)):
        return ascent, descent
    for atom in line.atoms:
        if isinstance(atom, Inline):
            ascent = max(ascent, atom.ascent)
            descent = max(descent, atom.descent)
        elif line.paragraph.is_mixed or not atom.plain:
            for part in atom.parts:
                ascent = max(ascent, part.font.ascent * part.scale)
                descent = max(descent, part.font.descent * part.scale)
    return ascent, descent


def ink_extent(line: Line) -> Reach:
    """Returns how far the line's ink reaches above and below its baseline."""
    reaches = [Reach(0.0, 0.0), *_reaches(line)]
    return Reach(max(reach.above for reach in reaches), max(reach.below for reach in reaches))


def _reaches(line: Line) -> Iterator[Reach]:
    """Yields the reach of each glyph and picture."""
    for atom in line.atoms:
        if isinstance(atom, Inline):
            if box := bounds(atom.node):
                yield Reach(-box.y, box.bottom)
            continue
        for part in atom.parts:
            for glyph in part.shaped.glyphs:
                top, bottom = part.font.glyph_extent(glyph.number)
                yield Reach((top + glyph.dy) * part.scale / 1000, -(bottom + glyph.dy) * part.scale / 1000)
