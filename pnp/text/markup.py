"""The markup of cards and rulebooks: **bold**, *italic*, :icon-name:, [words]{style}, keywords and symbols."""

import re
from bisect import bisect_right
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from pnp.text.scripts import has
from pnp.text.stars import paired_stars

_ICON = r":(?P<icon>(?:[^\W\d_]|\d+[a-z-])[\w/-]*):"
# A word goes on through its combining marks, which \w leaves out, but not into Thai or ideographs.
_IN_WORD = r"(?![\u0e00-\u0eff\u3000-\u9fff])[\w\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0966-\u0dff]"
_DEEPEST_SPAN = 16


class Run(NamedTuple):
    """A stretch of the source. Literal text is never markup. Its `tag` is handed on to what is read from it."""

    text: str
    is_literal: bool = False
    tag: Hashable = None


class Marked(NamedTuple):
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
        return self.symbol or (f":{self.text}:" if self.is_icon else self.text)


class Vocabulary:
    """A game's own markup: the names of its styles, each keyword's style, and each symbol's icon."""

    def __init__(self, styles: Collection[str], keywords: Mapping[str, str], symbols: Mapping[str, str]) -> None:
        self.keywords, self.symbols = keywords, symbols
        symbol = "|".join(re.escape(text) for text in _longest_first(symbols)) or "(?!)"
        keyword = _whole_words(_longest_first(keywords))
        style = "|".join(map(re.escape, styles))
        brackets = rf"|(?P<opening>\[)|(?P<closing>\](?:\{{(?P<style>{style})\}})?)" if styles else ""
        self.signs = re.compile(rf"(?P<symbol>{symbol})\ufe0f?|{_ICON}|(?P<stars>\*+)|(?P<keyword>{keyword}){brackets}")
        self.escapes = re.compile(rf"\\({symbol}|{keyword}|[*:\\]" + (r"|[\[\]])" if styles else ")"))


def _longest_first(texts: Collection[str]) -> list[str]:
    return sorted(filter(None, texts), key=len, reverse=True)


def _whole_words(words: list[str]) -> str:
    """Scripts without spaces show no edge of a word, so a word in one of them matches anywhere."""
    spaced = "|".join(re.escape(word) for word in words if not has("unspaced", word))
    patterns = [re.escape(word) for word in words if has("unspaced", word)]
    return "|".join(patterns + [f"(?<!{_IN_WORD})(?:{spaced})(?!{_IN_WORD})"] * bool(spaced)) or "(?!)"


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


def escaped_runs(source: str, vocabulary: Vocabulary, tag: Hashable = None) -> list[Run]:
    """A backslash keeps the sign after it as it is."""
    pieces = vocabulary.escapes.split(source) if "\\" in source else [source]
    return [Run(text, index % 2 == 1, tag) for index, text in enumerate(pieces)]


def read_runs(runs: Sequence[Run], bold: bool, italic: bool, vocabulary: Vocabulary) -> list[Marked]:
    text = "".join([run.text for run in runs])
    readable = "".join(["\ufffc" * len(run.text) if run.is_literal else run.text for run in runs])
    ends = list(accumulate(len(run.text) for run in runs))
    found: list[Marked] = []
    depths, styles, done = {"bold": int(bold), "italic": int(italic)}, list[str](), 0

    def marked(words: str, at: int) -> Marked:
        tag = runs[bisect_right(ends, at)].tag
        return Marked(words, depths["bold"] > 0, depths["italic"] > 0, styles=tuple(styles), tag=tag)

    for start, end, action, name in (*sorted(_signs(readable, vocabulary)), _Sign(len(text), len(text), "")):
        while done < start:
            stop = min(start, ends[bisect_right(ends, done)])
            part = marked(text[done:stop], done)
            if found and found[-1][1:] == part[1:]:
                part = part._replace(text=found.pop().text + part.text)
            found.append(part)
            done = stop
        done = end
        if action == "icon":
            is_inside_word = text[start - 1 : start].isalnum() and text[end : end + 1].isalnum()
            found.append(marked(name, start)._replace(is_icon=True, is_inside_word=is_inside_word))
        elif action == "symbol":
            found.append(marked(vocabulary.symbols[name], start)._replace(is_icon=True, symbol=name))
        elif action == "keyword":
            found.append(marked(name, start)._replace(styles=(*styles, vocabulary.keywords[name])))
        elif action == "start style":
            styles.append(name)
        elif action == "end style":
            styles.pop()
        elif action:
            depths[name] += 1 if action == "start" else -1
    return found


def _signs(text: str, vocabulary: Vocabulary) -> Iterator[_Sign]:
    stars, brackets = [], []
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
