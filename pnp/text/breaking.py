"""Paragraphs into lines, with hyphens by the rules of the language."""

import math
import re
from bisect import bisect_right
from functools import cache
from itertools import accumulate
from typing import Any, Literal, NamedTuple

from pnp.text.faces import Word
from pnp.text.paragraph import Atom, Chunk, Paragraph
from pnp.text.scripts import has, letters

# "needed" breaks only a word that is wider than the line; "ragged" also one that would leave a gap; "tight" any.
Hyphens = Literal["never", "needed", "ragged", "tight"]
_GAP_THAT_STAYS = {"needed": 1.0, "ragged": 0.22, "tight": 0.04}
_HYPHENS_IN_A_ROW, _LONGEST_WORD = 2, 200
_SHORTEST_CUT_WORD = 20
_LETTERS = re.compile(r"[^\W\d_]{5,}")


class Line(NamedTuple):
    atoms: list[Atom]
    width: float
    is_last: bool
    paragraph: Paragraph = Paragraph()


def break_lines(paragraph: Paragraph, measure: float, hyphens: Hyphens, cuts_words: bool = False) -> list[Line]:
    """`measure` is in ems. A word that can't be made to fit gets a line that is too wide.

    An address that is wider than the line is cut with no hyphen. With `cuts_words`, so is any very long word.
    """
    lines: list[Line] = []
    atoms: list[Atom] = []
    width, space, in_a_row = 0.0, None, 0
    waiting = paragraph[::-1]
    while waiting:
        chunk = waiting.pop()
        gap = space.width if space else 0.0
        room = measure - width - gap
        if chunk.width <= room + 1e-6:
            if space:
                atoms.append(space)
            atoms += chunk.atoms
            width, space = width + gap + chunk.width, chunk.space
            continue
        halves = None
        if hyphens != "never":
            leaves_gap = room > measure * _GAP_THAT_STAYS[hyphens] and in_a_row < _HYPHENS_IN_A_ROW
            if chunk.width > measure or (leaves_gap and waiting):
                halves = _hyphenated(chunk, room)
        if not halves and chunk.width > measure and (cuts_words or hyphens != "never"):
            halves = _cut(chunk, room, cuts_words)
        if halves:
            chunk = halves[0]
            waiting.append(halves[1])
        if not halves and atoms:
            waiting.append(chunk)
        else:
            atoms += [space, *chunk.atoms] if space else chunk.atoms
            width, space = width + gap + chunk.width, chunk.space
        if waiting:
            lines.append(Line(atoms, width, False, paragraph))
            atoms, width, space, in_a_row = [], 0.0, None, in_a_row + 1 if halves else 0
    return [*lines, Line(atoms, width, True, paragraph)]


def unbroken(paragraph: Paragraph) -> Line:
    return break_lines(paragraph, math.inf, "never")[0]


def _hyphenated(chunk: Chunk, room: float) -> tuple[Chunk, Chunk] | None:
    """Splits the chunk into the longest start that fits with its hyphen, and the rest."""
    for index in reversed(range(len(chunk.atoms))):
        word = chunk.atoms[index]
        if isinstance(word, Word) and not word.is_address and 4 < len(word.text) < _LONGEST_WORD:
            for position in _hyphen_points(word.text, word.face.language):
                head = Chunk([*chunk.atoms[:index], word.face.word(word.text[:position] + "-", word.level)])
                if head.width <= room:
                    return head, Chunk(
                        [word.face.word(word.text[position:], word.level), *chunk.atoms[index + 1 :]], chunk.space
                    )
    return None


def _cut(chunk: Chunk, room: float, cuts_words: bool) -> tuple[Chunk, Chunk] | None:
    """Splits the chunk where the room ends, or after a nearby sign such as a slash."""
    words = [atom for atom in chunk.atoms if isinstance(atom, Word)]
    is_very_long = sum(len(word.text) for word in words) >= _SHORTEST_CUT_WORD
    if not (cuts_words and is_very_long) and not any(word.is_address for word in words):
        return None
    index = 0
    while index < len(chunk.atoms) - 1 and chunk.atoms[index].width <= room:
        room -= chunk.atoms[index].width
        index += 1
    head, word, rest = chunk.atoms[:index], chunk.atoms[index], chunk.atoms[index + 1 :]
    if isinstance(word, Word) and (start := _start_that_fits(word, room)):
        head.append(word.face.word(start, word.level))
        # What is left may be cut again, however short it is.
        word = word.face.word(word.text[len(start) :], word.level)._replace(is_address=True)
    return (Chunk(head), Chunk([word, *rest], chunk.space)) if head else None


def _start_that_fits(word: Word, room: float) -> str:
    starts = list(accumulate(letters(word.text[:_LONGEST_WORD])))[:-1]
    count = bisect_right(starts, room, key=lambda start: word.face.word(start, word.level).width)
    nearby = starts[count // 2 : count]
    return next((start for start in reversed(nearby) if start[-1] in "/?&=_"), nearby[-1] if nearby else "")


@cache
def _hyphen_points(word: str, language: str) -> tuple[int, ...]:
    """Where the word may break, last first. A word's own soft hyphens overrule the dictionary."""
    if "\u00ad" in word:
        return tuple(index + 1 for index in reversed(range(1, len(word) - 1)) if word[index] == "\u00ad")
    if has("unspaced", word) or (dictionary := _dictionary(language)) is None:
        return ()
    points = [run.start() + int(at) for run in _LETTERS.finditer(word) for at in dictionary.positions(run[0])]
    return tuple(reversed(points))


@cache
def _dictionary(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback("en_US" if language == "en" else language)
    return pyphen.Pyphen(lang=known, left=2, right=3) if known else None
