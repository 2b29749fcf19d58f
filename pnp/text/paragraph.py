"""Styled text as the runs between which a line may break."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnp.core.patterns import pattern
from pnp.core.records import Entity, Record, replace
from pnp.graphics.nodes import Node
from pnp.text.direction import follows_language, levels_of, starts_right_to_left
from pnp.text.faces import Face, Word
from pnp.text.scripts import breaks_without_spaces, has


class Inline(Record):
    """An icon or picture in a line. It is drawn in ems, from the baseline."""

    node: Node
    width: float
    ascent: float = 0.0
    descent: float = 0.0
    level: int = 0
    is_picture: bool = False


class Span(Record):
    """Text in one face."""

    text: str
    face: Face


Atom = Word | Inline


class Chunk(Entity):
    """Atoms that stay on one line, and the space after them, which a break there swallows."""

    atoms: list[Atom]
    width: float
    space: Word | None = None

    @classmethod
    def of(cls, atoms: list[Atom], space: Word | None = None) -> "Chunk":
        return cls(atoms, sum([atom.width for atom in atoms]), space)

    def add(self, atom: Atom) -> None:
        self.atoms.append(atom)
        self.width += atom.width


class Paragraph(list[Chunk]):
    """The chunks between two typed line breaks."""

    is_rtl = False
    # It is in a script whose marks need more room between lines.
    is_tall = False
    # It may hold pictures, or letters of several sizes.
    is_mixed = False


LINE_ENDS = pattern("[\n\u2028\u2029\v\x85]")
_TOKENS = pattern("[ \t]+|\u00a0|[^ \t\u00a0]+")
# After a hyphen or dash inside a word, and after a zero-width space.
_INNER_BREAKS = pattern(r"(?<=[^\W\d]{2}[-/])(?=[^\W\d]{3})|(?<=[^\s\d][—–])(?=\w)|(?<=\u200b)")
# A web or mail address, or a file's name.
_ADDRESS = pattern(r"://|\w@\w|[A-Za-z0-9]\.[a-z]{2}")
# Anything but spaces and the European alphabets, with their punctuation and signs.
_NOT_PLAIN = pattern("[^ -~\xa1-\u058f\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u2070-\u27bf]")
# Stands for an icon or a picture in a paragraph's text.
_OBJECT = "\ufffc"
_NO_BREAK_SPACE = "\u00a0"
# The most letters on each side that decide how a letter joins.
_JOINING_CONTEXT = 4
# The most atoms that are kept together across spaces.
_LONGEST_CHAIN = 40

# Signs that stay with the word before them when they stand alone, and those that never start or end a line.
_CLINGING_SIGNS = ("-", "--", "−", "×", "%", "»", "!", "?", ":", ";", "·")
_NEVER_FIRST = "—–―‒、。，．！？：；）」』】〉》"
_NEVER_LAST = ("（", "「", "『", "【", "〈", "《")
_OPENERS = "«„“\"'‘([…"
# The languages in which no line ends with a word of one letter.
_LETTER_BINDING_LANGUAGES = ("ru", "uk", "be", "pl", "cs", "sk")


def paragraphs(content: Sequence[Span | Inline], language: str, is_rtl: bool | None = None) -> list[Paragraph]:
    """Makes a paragraph of each typed line. Unless `is_rtl` says, the language or its first letter turns each."""
    if len(content) == 1 and isinstance(content[0], Span) and not is_rtl:
        span = content[0]
        tokens = span.text.split(" ")
        if "" not in tokens and not _NOT_PLAIN.search(span.text):
            return [_of_plain_words(tokens, span.face, language)]
    lines = _typed_lines(content)
    texts = [_text_of(parts) for parts in lines]
    directions = _directions(texts, language) if is_rtl is None else [is_rtl] * len(texts)
    return [
        _paragraph(parts, _ParagraphText(text, language, direction), _binds_letters(language))
        for parts, text, direction in zip(lines, texts, directions, strict=True)
    ]


def _typed_lines(content: Sequence[Span | Inline]) -> list[list[Span | Inline]]:
    lines: list[list[Span | Inline]] = [[]]
    for part in content:
        if isinstance(part, Inline):
            lines[-1].append(part)
            continue
        first, *others = LINE_ENDS.split(part.text)
        lines[-1].append(Span(first, part.face))
        lines += [[Span(text, part.face)] for text in others]
    return lines


def _text_of(parts: Sequence[Span | Inline]) -> str:
    return "".join([part.text if isinstance(part, Span) else _OBJECT for part in parts])


def _directions(texts: list[str], language: str) -> list[bool]:
    """Says of each paragraph whether it runs right to left. One with no letter runs as the whole text does."""
    whole = "\n".join(texts)
    if not has("right-to-left", whole):
        return [False] * len(texts)

    def direction_of(text: str) -> bool | None:
        return True if follows_language(text, language) else starts_right_to_left(text)

    usual = bool(direction_of(whole))
    return [usual if direction is None else direction for direction in map(direction_of, texts)]


class _ParagraphText:
    """A paragraph's whole text, which decides the direction and the breaks of each of its parts."""

    def __init__(self, text: str, language: str, is_rtl: bool) -> None:
        self.text = text
        self.is_rtl = is_rtl
        self.levels = levels_of(text, is_rtl)
        self._unspaced_breaks = breaks_without_spaces(text, language)
        self._has_levels = any(self.levels)
        self._has_joined_letters = self._has_levels and has("joined", text)

    def atoms(self, part: Span | Inline, token: str, start: int) -> Iterator[tuple[Atom, bool]]:
        """Yields the atoms of the token at that offset, each with whether a line may start at it."""
        if isinstance(part, Inline):
            inline = replace(part, level=self.levels[start]) if self._has_levels else part
            yield inline, start in self._unspaced_breaks
            return
        end = start + len(token)
        breaks = self._breaks_in(token, start)
        edges = {start, end, *breaks}
        if self._has_levels:
            edges.update(at for at in range(start + 1, end) if self.levels[at] != self.levels[at - 1])
        is_address = _ADDRESS.search(token)
        for left, right in pairwise(sorted(edges)):
            text = self.text[left:right].replace(_NO_BREAK_SPACE, " ")
            word = part.face.word(text, self.levels[left], *self._neighbours(left, right))
            if is_address:
                word = word.as_address()
            yield word, left in breaks

    def _breaks_in(self, token: str, start: int) -> set[int]:
        breaks = {start + match.start() for match in _INNER_BREAKS.finditer(token)} - {start}
        if self._unspaced_breaks:
            # In scripts without spaces, ICU alone decides.
            breaks = {at for at in breaks if not has("unspaced", self.text[at : at + 1])}
            breaks |= self._unspaced_breaks.intersection(range(start, start + len(token)))
        return breaks

    def _neighbours(self, left: int, right: int) -> tuple[str, str]:
        """Returns the letters of the same word before and after that stretch, if they may join it."""
        if not self._has_joined_letters:
            return "", ""
        before = self.text[max(0, left - _JOINING_CONTEXT) : left]
        after = self.text[right : right + _JOINING_CONTEXT]
        return before.split(" ")[-1], after.split(" ")[0]


def _paragraph(parts: Sequence[Span | Inline], whole: _ParagraphText, binds_letters: bool) -> Paragraph:
    """Makes a paragraph of any styles, scripts and pictures."""
    chunks = Paragraph()
    chunks.is_rtl = whole.is_rtl
    chunks.is_mixed = True
    chunks.is_tall = has("tall", whole.text)
    space: Word | None = None
    # The text since the last space, which may be in several styles.
    previous = ""
    end = 0
    for part in parts:
        tokens = _TOKENS.findall(part.text) if isinstance(part, Span) else [_OBJECT]
        for token in tokens:
            start = end
            end += len(token)
            if isinstance(part, Span) and token[0] in " \t":
                space = part.face.word(" ", whole.levels[start]) if chunks else None
                continue
            is_bound = space is not None and (_clings(token) or _binds_next(previous, binds_letters))
            if token == _NO_BREAK_SPACE:
                previous = ""
            elif space:
                previous = token
            else:
                previous = previous[-_LONGEST_CHAIN:] + token
            for atom, may_break in whole.atoms(part, token, start):
                _add_atom(chunks, atom, space, is_bound, may_break)
                space = None
    return chunks


def _add_atom(chunks: Paragraph, atom: Atom, space: Word | None, is_bound: bool, may_break: bool) -> None:
    """Adds the atom to the last chunk, or starts another. With `is_bound`, the `space` before it is no break."""
    if space and is_bound and len(chunks[-1].atoms) < _LONGEST_CHAIN:
        chunks[-1].add(space)
        chunks[-1].add(atom)
    elif space:
        chunks[-1].space = space
        chunks.append(Chunk([atom], atom.width))
    elif may_break or not chunks:
        chunks.append(Chunk([atom], atom.width))
    else:
        chunks[-1].add(atom)


class _UnusualWord(NamedTuple):
    """A word that may break inside, or that stays with the word before or after it."""

    chunks: list[Chunk]
    clings: bool
    binds_next: bool


class _SpacedWords(dict[str, Chunk]):
    """Each word of a face as a chunk with a space after it, made once and never changed."""

    def __init__(self, face: Face, binds_letters: bool) -> None:
        self._face = face
        self._binds_letters = binds_letters
        self.space = face.word(" ")
        self.unusual: dict[str, _UnusualWord] = {}

    def __missing__(self, token: str) -> Chunk:
        stem = token.rstrip(",.:;!?»”")
        if (stem.isalpha() and len(stem) > 1) or stem.isdecimal():
            word = self._face.word(token)
            chunk = Chunk([word], word.width, self.space)
        else:
            chunk = self._examined(token)
        self[token] = chunk
        return chunk

    def _examined(self, token: str) -> Chunk:
        """Returns the token's last chunk, and notes the token if it is unusual."""
        words = [self._face.word(part) for part in _INNER_BREAKS.split(token) if part]
        if _ADDRESS.search(token):
            words = [word.as_address() for word in words]
        chunks = [Chunk.of([word]) for word in words]
        chunks[-1].space = self.space
        word = _UnusualWord(chunks, _clings(token), _binds_next(token, self._binds_letters))
        if len(chunks) > 1 or word.clings or word.binds_next:
            self.unusual[token] = word
        return chunks[-1]


def _of_plain_words(tokens: list[str], face: Face, language: str) -> Paragraph:
    """Makes the usual paragraph, of one style and single spaces, from chunks that are shared."""
    if face.spaced_words is None:
        face.spaced_words = _SpacedWords(face, _binds_letters(language))
    words: _SpacedWords = face.spaced_words
    chunks = Paragraph(map(words.__getitem__, tokens))
    if not words.unusual.keys().isdisjoint(tokens):
        chunks = _with_unusual_words(tokens, words)
    if not face.is_plain:
        chunks.is_mixed = True
    return chunks


def _with_unusual_words(tokens: list[str], words: _SpacedWords) -> Paragraph:
    chunks = Paragraph()
    is_bound = False
    for token in tokens:
        word_chunks, clings, binds_next = words.unusual.get(token) or ([words[token]], False, False)
        if (is_bound or clings) and chunks and len(chunks[-1].atoms) < _LONGEST_CHAIN:
            first, *word_chunks = word_chunks
            chunks[-1] = Chunk.of([*chunks[-1].atoms, words.space, *first.atoms], first.space)
        chunks += word_chunks
        is_bound = binds_next
    return chunks


def _binds_letters(language: str) -> bool:
    """Says whether the language keeps a word of one letter with the next."""
    return language.split("-")[0] in _LETTER_BINDING_LANGUAGES


def _clings(token: str) -> bool:
    """Says whether the token must stay with the word before it."""
    return token[0] in _NEVER_FIRST or token in _CLINGING_SIGNS


def _binds_next(token: str, binds_letters: bool) -> bool:
    """Says whether the token must stay with the word after it."""
    bare = token.lstrip(_OPENERS)
    if binds_letters and len(bare) == 1 and bare.isalpha():
        return True
    return bare in ("№", "§") or token == "«" or token.endswith(_NEVER_LAST)
