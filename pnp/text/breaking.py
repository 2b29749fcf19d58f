"""Paragraphs into lines, with hyphens by the rules of the language."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Literal

from pnp.core.records import Entity, Record, field
from pnp.text.faces import Word
from pnp.text.hyphens import hyphen_points
from pnp.text.paragraph import Atom, Chunk, Paragraph
from pnp.text.scripts import letters

# "needed" breaks only a word that is wider than the line; "ragged" also one that would leave a gap; "tight" any.
Hyphens = Literal["never", "needed", "ragged", "tight"]
# A gap at a line's end that is no more than this share of the line gets no hyphen.
_GAP_THAT_STAYS = {"needed": 1.0, "ragged": 0.22, "tight": 0.04}
_MOST_HYPHENS_IN_A_ROW = 2
# In letters.
_SHORTEST_HYPHENATED_WORD = 5
_SHORTEST_CUT_WORD = 20
_LONGEST_WORD = 200


class Line(Entity):
    """One line of a paragraph. `width` is in ems, and `is_last` says that it ends the paragraph."""

    atoms: list[Atom]
    width: float
    is_last: bool
    paragraph: Paragraph = field(default_factory=Paragraph)


class _Halves(Record):
    """A chunk that is split between two lines."""

    head: Chunk
    tail: Chunk


def break_lines(
    paragraph: Paragraph,
    measure: float,
    hyphens: Hyphens,
    cuts_words: bool = False,
    first_measures: Sequence[float] = (),
) -> list[Line]:
    """Fills lines that are `measure` ems wide. A word that can't be made to fit gets a line that is too wide.

    An address that is wider than the line is cut with no hyphen. With `cuts_words`, so is any very long word.
    The first lines may have measures of their own.
    """
    usual_measure = measure
    if first_measures:
        measure = first_measures[0]
    lines: list[Line] = []
    atoms: list[Atom] = []
    width = 0.0
    # The space after the last chunk, which is set only if another follows it on the line.
    space = None
    hyphens_in_a_row = 0
    waiting = paragraph[::-1]
    while waiting:
        chunk = waiting.pop()
        gap = space.width if space else 0.0
        room = measure - width - gap
        if chunk.width <= room + 1e-6:
            if space:
                atoms.append(space)
            atoms += chunk.atoms
            width = width + gap + chunk.width
            space = chunk.space
            continue

        # The paragraph's last word moves down whole, rather than leave a syllable on a line of its own.
        may_fill_gap = bool(waiting) and hyphens_in_a_row < _MOST_HYPHENS_IN_A_ROW
        halves = _split(chunk, room, measure, hyphens, may_fill_gap, cuts_words)
        if halves:
            chunk = halves.head
            waiting.append(halves.tail)
        if halves or not atoms:
            if space:
                atoms.append(space)
            atoms += chunk.atoms
            width = width + gap + chunk.width
        else:
            waiting.append(chunk)

        if waiting:
            lines.append(Line(atoms, width, False, paragraph))
            measure = first_measures[len(lines)] if len(lines) < len(first_measures) else usual_measure
            atoms = []
            width = 0.0
            space = None
            hyphens_in_a_row = hyphens_in_a_row + 1 if halves else 0
    lines.append(Line(atoms, width, True, paragraph))
    return lines


def unbroken(paragraph: Paragraph) -> Line:
    """Returns the whole paragraph as one line."""
    return break_lines(paragraph, math.inf, "never")[0]


def _split(
    chunk: Chunk, room: float, measure: float, hyphens: Hyphens, may_fill_gap: bool, cuts_words: bool
) -> _Halves | None:
    """Splits a chunk that doesn't fit the rest of its line. Returns None if it should stay whole."""
    if chunk.width > measure:
        if hyphens != "never":
            return _hyphenated(chunk, room) or _cut(chunk, room, cuts_words)
        return _cut(chunk, room, cuts_words) if cuts_words else None
    if hyphens != "never" and may_fill_gap and room > measure * _GAP_THAT_STAYS[hyphens]:
        return _hyphenated(chunk, room)
    return None


def _hyphenated(chunk: Chunk, room: float) -> _Halves | None:
    """Splits the chunk into the longest start that fits with its hyphen, and the rest."""
    for index in reversed(range(len(chunk.atoms))):
        word = chunk.atoms[index]
        if not isinstance(word, Word) or word.is_address:
            continue
        if not _SHORTEST_HYPHENATED_WORD <= len(word.text) < _LONGEST_WORD:
            continue
        for position in hyphen_points(word.text, word.face.language):
            start = word.face.word(word.text[:position] + "-", word.level)
            head = Chunk.of([*chunk.atoms[:index], start])
            if head.width <= room:
                end = word.face.word(word.text[position:], word.level)
                return _Halves(head, Chunk.of([end, *chunk.atoms[index + 1 :]], chunk.space))
    return None


def _cut(chunk: Chunk, room: float, cuts_words: bool) -> _Halves | None:
    """Splits the chunk with no hyphen: where the room ends, or after a nearby sign such as a slash."""
    words = [atom for atom in chunk.atoms if isinstance(atom, Word)]
    is_very_long = sum(len(word.text) for word in words) >= _SHORTEST_CUT_WORD
    has_address = any(word.is_address for word in words)
    if not has_address and not (cuts_words and is_very_long):
        return None

    index = 0
    while index < len(chunk.atoms) - 1 and chunk.atoms[index].width <= room:
        room -= chunk.atoms[index].width
        index += 1
    head = chunk.atoms[:index]
    atom = chunk.atoms[index]
    if isinstance(atom, Word):
        start = _start_that_fits(atom, room)
        if start:
            head.append(atom.face.word(start, atom.level))
            # What is left may be cut again, however short it is.
            atom = atom.face.word(atom.text[len(start) :], atom.level).as_address()
    if not head:
        return None
    return _Halves(Chunk.of(head), Chunk.of([atom, *chunk.atoms[index + 1 :]], chunk.space))


def _start_that_fits(word: Word, room: float) -> str:
    """Returns the longest start of the word that fits, or one at least half as long that ends in a sign."""
    starts = list(accumulate(letters(word.text[:_LONGEST_WORD])))[:-1]
    fitting = bisect_right(starts, room, key=lambda start: word.face.word(start, word.level).width)
    candidates = starts[fitting // 2 : fitting]
    for start in reversed(candidates):
        if start[-1] in "/?&=_":
            return start
    return candidates[-1] if candidates else ""
