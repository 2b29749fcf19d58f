"""Styled text as the runs between which a line may break."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnp.graphics.drawing import Node
from pnp.text.direction import follows_language, levels_of, starts_right_to_left
from pnp.text.faces import Face, Word
from pnp.text.scripts import breaks_without_spaces, has


class Inline(NamedTuple):
    """An icon or picture in a line. It is drawn in ems, from the baseline."""

    node: Node
    width: float
    ascent: float = 0.0
    descent: float = 0.0
    level: int = 0
    is_picture: bool = False


class Span(NamedTuple):
    text: str
    face: Face


Atom = Word | Inline


class Chunk:
    """Atoms that stay on one line, and the space after them, which a break there swallows."""

    __slots__ = ("atoms", "space", "width")

    def __init__(self, atoms: list[Atom], space: Word | None = None) -> None:
        self.atoms, self.space = atoms, space
        self.width = atoms[0].width if len(atoms) == 1 else sum([atom.width for atom in atoms])

    def add(self, atom: Atom) -> None:
        self.atoms.append(atom)
        self.width += atom.width


class Paragraph(list[Chunk]):
    is_rtl = False
    # It is in a script whose marks need more room between lines.
    is_tall = False
    # It may hold pictures, or letters of several sizes.
    is_mixed = False


LINE_ENDS = re.compile("[\n\u2028\u2029\v\x85]")
_TOKENS = re.compile("[ \t]+|\u00a0|[^ \t\u00a0]+")
# After a hyphen or dash inside a word, and after a zero-width space.
_INNER_BREAKS = re.compile(r"(?<=[^\W\d]{2}[-/])(?=[^\W\d]{3})|(?<=[^\s\d][—–])(?=\w)|(?<=\u200b)")
# A web or mail address, or a file's name.
_ADDRESS = re.compile(r"://|\w@\w|[A-Za-z0-9]\.[a-z]{2}")
# Anything but spaces and the European alphabets, with their punctuation and signs.
_NOT_PLAIN = re.compile("[^ -~\xa1-\u058f\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u2070-\u27bf]")
_OBJECT = "\ufffc"
_LONGEST_CHAIN = 40
_NEVER_FIRST = "—–―‒、。，．！？：；）」』】〉》"
_NEVER_LAST = ("（", "「", "『", "【", "〈", "《")
_OPENERS = "«„“\"'‘([…"
_ONE_LETTER_WORDS = ("ru", "uk", "be", "pl", "cs", "sk")


def paragraphs(content: Sequence[Span | Inline], language: str, is_rtl: bool | None = None) -> list[Paragraph]:
    """One for each line break that was typed. Unless `is_rtl` says, the language or its first letter turns each."""
    if len(content) == 1 and isinstance(span := content[0], Span) and not is_rtl:
        tokens = span.text.split(" ")
        if "" not in tokens and not _NOT_PLAIN.search(span.text):
            return [_of_plain_words(tokens, span.face, language)]
    typed: list[list[Span | Inline]] = [[]]
    for part in content:
        if isinstance(part, Inline):
            typed[-1].append(part)
        else:
            first, *others = (Span(text, part.face) for text in LINE_ENDS.split(part.text))
            typed[-1].append(first)
            typed += [[other] for other in others]
    texts = ["".join([part.text if isinstance(part, Span) else _OBJECT for part in parts]) for parts in typed]
    directions = [bool(is_rtl)] * len(texts)
    if is_rtl is None and has("right-to-left", whole := "\n".join(texts)):
        # A paragraph with no letter runs as the whole text does.
        usual, *owns = (follows_language(text, language) or starts_right_to_left(text) for text in (whole, *texts))
        directions = [bool(usual if own is None else own) for own in owns]
    return [
        _paragraph(parts, _Typed(text, language, direction), _binds_letters(language))
        for parts, text, direction in zip(typed, texts, directions, strict=True)
    ]


class _Typed:
    """A paragraph's whole text, which decides the direction and the breaks of each of its parts."""

    def __init__(self, text: str, language: str, is_rtl: bool) -> None:
        self.text, self.is_rtl = text, is_rtl
        self.levels, self.breaks = levels_of(text, is_rtl), breaks_without_spaces(text, language)
        self._turns = any(self.levels)
        self._joins = self._turns and has("joined", text)

    def atoms(self, part: Span | Inline, token: str, start: int) -> Iterator[tuple[Atom, bool]]:
        """Each with whether a line may start at it."""
        if isinstance(part, Inline):
            yield part._replace(level=self.levels[start]) if self._turns else part, start in self.breaks
            return
        end = start + len(token)
        breaks = {start + match.start() for match in _INNER_BREAKS.finditer(token)} - {start}
        if self.breaks:
            breaks = {at for at in breaks if not has("unspaced", self.text[at : at + 1])}
            breaks |= self.breaks.intersection(range(start, end))
        turns = [at for at in range(start + 1, end) if self.levels[at] != self.levels[at - 1]] if self._turns else []
        is_address = bool(_ADDRESS.search(token))
        for left, right in pairwise(sorted({start, end, *breaks, *turns})):
            before, after = (
                (self.text[max(0, left - 4) : left], self.text[right : right + 4]) if self._joins else ("", "")
            )
            neighbours = before.rpartition(" ")[2], after.partition(" ")[0]
            text = self.text[left:right].replace("\u00a0", " ")
            word = part.face.word(text, self.levels[left], *neighbours)
            yield word._replace(is_address=True) if is_address else word, left in breaks


def _paragraph(parts: Sequence[Span | Inline], typed: _Typed, binds_letters: bool) -> Paragraph:
    chunks = Paragraph()
    chunks.is_rtl, chunks.is_mixed = typed.is_rtl, True
    chunks.is_tall = has("tall", typed.text)
    space: Word | None = None
    # The text since the last space, which may be in several styles.
    previous, end = "", 0
    for part in parts:
        for token in _TOKENS.findall(part.text) if isinstance(part, Span) else (_OBJECT,):
            start, end = end, end + len(token)
            if isinstance(part, Span) and token[0] in " \t":
                space = part.face.word(" ", typed.levels[start]) if chunks else None
                continue
            is_bound = space is not None and _stays_with(previous, token, binds_letters)
            previous = "" if token == "\u00a0" else token if space else previous[-_LONGEST_CHAIN:] + token
            for atom, may_break in typed.atoms(part, token, start):
                if space and is_bound and len(chunks[-1].atoms) < _LONGEST_CHAIN:
                    chunks[-1].add(space)
                    chunks[-1].add(atom)
                elif space or may_break or not chunks:
                    if space:
                        chunks[-1].space = space
                    chunks.append(Chunk([atom]))
                else:
                    chunks[-1].add(atom)
                space = None
    return chunks


class _SpacedWords(dict[str, Chunk]):
    """Each word of a face as a chunk with a space after it, made once and never changed."""

    def __init__(self, face: Face, binds_letters: bool) -> None:
        self.face, self.binds_letters, self.space = face, binds_letters, face.word(" ")
        # For the few words that may break inside or stay with a neighbour: their chunks, and on which side they stay.
        self.unusual: dict[str, tuple[list[Chunk], bool, bool]] = {}

    def __missing__(self, token: str) -> Chunk:
        if len(token) > 1 and token.rstrip(",.:;!?»”").isalpha() and token[1].isalpha():
            chunk = self[token] = Chunk([self.face.word(token)], self.space)
            return chunk
        words = [self.face.word(part) for part in _INNER_BREAKS.split(token) if part]
        if _ADDRESS.search(token):
            words = [word._replace(is_address=True) for word in words]
        *before, last = words
        chunk = self[token] = Chunk([last], self.space)
        clings, binds_next = _stays_with("", token, False), _stays_with(token, "a", self.binds_letters)
        if before or clings or binds_next:
            self.unusual[token] = [*(Chunk([atom]) for atom in before), chunk], clings, binds_next
        return chunk


def _of_plain_words(tokens: list[str], face: Face, language: str) -> Paragraph:
    """The usual paragraph, of one style and single spaces."""
    if (known := face.spaced_words) is None:
        known = face.spaced_words = _SpacedWords(face, _binds_letters(language))
    chunks = Paragraph(map(known.__getitem__, tokens))
    if not face.is_plain:
        chunks.is_mixed = True
    if known.unusual.keys().isdisjoint(tokens):
        return chunks
    chunks.clear()
    binds = False
    for token in tokens:
        own, clings, binds_next = known.unusual.get(token) or ([known[token]], False, False)
        if (binds or clings) and chunks and len(chunks[-1].atoms) < _LONGEST_CHAIN:
            chunks[-1:] = [Chunk([*chunks[-1].atoms, known.space, *own[0].atoms], own[0].space), *own[1:]]
        else:
            chunks += own
        binds = binds_next
    return chunks


def _binds_letters(language: str) -> bool:
    return language.split("-")[0] in _ONE_LETTER_WORDS


def _stays_with(previous: str, token: str, binds_letters: bool) -> bool:
    """Whether the space between the two is no place for a break."""
    if token[0] in _NEVER_FIRST or token in ("-", "--", "−", "×", "%", "»", "!", "?", ":", ";", "·"):
        return True
    bare = previous.lstrip(_OPENERS)
    if len(bare) < 2 and (bare in ("№", "§") or (binds_letters and bare.isalpha()) or previous == "«"):
        return True
    return previous.endswith(_NEVER_LAST)
