"""The markup of cards and rulebooks: **bold**, *italic*, :icon-name:, [words]{style}, keywords and symbols."""

import re
from bisect import bisect_right
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from pnp.core.records import Record, replace
from pnp.text.scripts import has
from pnp.text.stars import paired_stars

_ICON = r":(?P<icon>(?:[^\W\d_]|\d+[a-z-])[\w/-]*):"
# A word goes on through its combining marks, which \w leaves out, but not into Thai or ideographs.
_IN_WORD = r"(?![\u0e00-\u0eff\u3000-\u9fff])[\w\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0dff]"
_DEEPEST_SPAN = 16
_MATCHES_NOTHING = "(?!)"


class SourceRun(Record):
    """A stretch of the source. Literal text is never markup. Its `tag` is handed on to what is read from it."""

    text: str
    is_literal: bool = False
    tag: Hashable = None


class Marked(Record):
    """Text, or the name of an icon. `styles` are the names of those that apply, outermost first."""

    text: str
    bold: bool
    italic: bool
    is_icon: bool = False
    is_inside_word: bool = False
    styles: tuple[str, ...] = ()
    # For an icon: the symbol that stood for it, if any.
    symbol: str = ""
    tag: Hashable = None

    @property
    def typed(self) -> str:
        if self.symbol:
            return self.symbol
        return f":{self.text}:" if self.is_icon else self.text


class Vocabulary:
    """A game's own markup: the names of its styles, each keyword's style, and each symbol's icon."""

    def __init__(self, styles: Collection[str], keywords: Mapping[str, str], symbols: Mapping[str, str]) -> None:
        self.keywords = keywords
        self.symbols = symbols
        self._any_style = "|".join(map(re.escape, styles))
        self._has_styles = bool(styles)
        self._any_keyword = _whole_words(_longest_first(keywords))
        self._any_symbol = "|".join(map(re.escape, _longest_first(symbols))) or _MATCHES_NOTHING

    @cached_property
    def signs(self) -> re.Pattern[str]:
        """The pattern that finds markup. It is compiled only for a game that has some."""
        kinds = [
            rf"(?P<symbol>{self._any_symbol})\ufe0f?",
            _ICON,
            r"(?P<stars>\*+)",
            f"(?P<keyword>{self._any_keyword})",
        ]
        if self._has_styles:
            kinds.append(r"(?P<opening>\[)")
            kinds.append(rf"(?P<closing>\](?:\{{(?P<style>{self._any_style})\}})?)")
        return re.compile("|".join(kinds))

    @cached_property
    def escapes(self) -> re.Pattern[str]:
        """The pattern that finds a backslash, with the markup that it turns off."""
        kinds = [self._any_symbol, self._any_keyword, r"[*:\\]"]
        if self._has_styles:
            kinds.append(r"[\[\]]")
        return re.compile(r"\\(" + "|".join(kinds) + ")")


def _longest_first(texts: Collection[str]) -> list[str]:
    return sorted(filter(None, texts), key=len, reverse=True)


def _whole_words(words: list[str]) -> str:
    """Returns a pattern for any of the words. Scripts without spaces show no edge, so theirs match anywhere."""
    patterns = [re.escape(word) for word in words if has("unspaced", word)]
    spaced = "|".join(re.escape(word) for word in words if not has("unspaced", word))
    if spaced:
        patterns.append(f"(?<!{_IN_WORD})(?:{spaced})(?!{_IN_WORD})")
    return "|".join(patterns) or _MATCHES_NOTHING


NO_VOCABULARY = Vocabulary((), {}, {})


class _Sign(NamedTuple):
    """Characters of the source that are not printed as they stand, and what they do."""

    start: int
    end: int
    action: str
    name: str = ""


def read_markup(
    source: str, bold: bool = False, italic: bool = False, vocabulary: Vocabulary = NO_VOCABULARY
) -> list[Marked]:
    return read_runs(escaped_runs(source, vocabulary), bold, italic, vocabulary)


def escaped_runs(source: str, vocabulary: Vocabulary, tag: Hashable = None) -> list[SourceRun]:
    """Splits the source at its backslashes, each of which makes the sign after it literal."""
    pieces = vocabulary.escapes.split(source) if "\\" in source else [source]
    return [SourceRun(text, index % 2 == 1, tag) for index, text in enumerate(pieces)]


def read_runs(runs: Sequence[SourceRun], bold: bool, italic: bool, vocabulary: Vocabulary) -> list[Marked]:
    """Reads the markup in the runs. `bold` and `italic` say what the text is before any star."""
    # A placeholder hides each literal character, and keeps the others in their places.
    readable = "".join(["\ufffc" * len(run.text) if run.is_literal else run.text for run in runs])
    reader = _SignReader(runs, bold, italic, vocabulary)
    position = 0
    for sign in sorted(_signs(readable, vocabulary)):
        reader.add_text(position, sign.start)
        reader.obey(sign)
        position = sign.end
    reader.add_text(position, len(readable))
    return reader.parts


class _SignReader:
    """Keeps track of the stars and styles that are open, and marks the text with them."""

    def __init__(self, runs: Sequence[SourceRun], bold: bool, italic: bool, vocabulary: Vocabulary) -> None:
        self.parts: list[Marked] = []
        self._runs = runs
        self._run_ends = list(accumulate(len(run.text) for run in runs))
        self._text = "".join([run.text for run in runs])
        self._vocabulary = vocabulary
        self._depths = {"bold": int(bold), "italic": int(italic)}
        self._styles: list[str] = []

    def add_text(self, start: int, end: int) -> None:
        """Adds a part for each run between those offsets, and joins neighbours that look alike."""
        while start < end:
            stop = min(end, self._run_ends[bisect_right(self._run_ends, start)])
            part = self._marked(self._text[start:stop], start)
            if self.parts and replace(self.parts[-1], text=part.text) == part:
                part = replace(part, text=self.parts.pop().text + part.text)
            self.parts.append(part)
            start = stop

    def obey(self, sign: _Sign) -> None:
        start, end, action, name = sign
        if action == "icon":
            is_inside_word = self._text[start - 1 : start].isalnum() and self._text[end : end + 1].isalnum()
            self.parts.append(replace(self._marked(name, start), is_icon=True, is_inside_word=is_inside_word))
        elif action == "symbol":
            icon = self._vocabulary.symbols[name]
            self.parts.append(replace(self._marked(icon, start), is_icon=True, symbol=name))
        elif action == "keyword":
            styles = (*self._styles, self._vocabulary.keywords[name])
            self.parts.append(replace(self._marked(name, start), styles=styles))
        elif action == "start style":
            self._styles.append(name)
        elif action == "end style":
            self._styles.pop()
        else:
            self._depths[name] += 1 if action == "start" else -1

    def _marked(self, text: str, offset: int) -> Marked:
        run = self._runs[bisect_right(self._run_ends, offset)]
        bold = self._depths["bold"] > 0
        italic = self._depths["italic"] > 0
        return Marked(text, bold, italic, styles=tuple(self._styles), tag=run.tag)


def _signs(text: str, vocabulary: Vocabulary) -> Iterator[_Sign]:
    """Yields the text's markup, in no order. Stars and brackets count only in pairs."""
    stars = []
    brackets = []
    for match in vocabulary.signs.finditer(text):
        kind = match.lastgroup or ""
        if kind == "stars":
            stars.append(match.span())
        elif kind == "opening":
            brackets.append(match.start())
        elif kind != "closing":
            yield _Sign(*match.span(), kind, match[kind])
        elif brackets:
            opening = brackets.pop()
            if match["style"] is not None and len(brackets) < _DEEPEST_SPAN:
                yield _Sign(opening, opening + 1, "start style", match["style"])
                yield _Sign(*match.span(), "end style")
    for opening, closing, count in paired_stars(text, stars):
        name = "bold" if count == 2 else "italic"
        yield _Sign(opening, opening + count, "start", name)
        yield _Sign(closing, closing + count, "end", name)
