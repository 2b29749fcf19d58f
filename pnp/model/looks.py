"""Carries the looks of a cell's parts, such as struck or raised, through templates and their filters.

Between templates a text with looks is a `Styled`, which counts and compares as its plain letters. While a template
or a document is put together it is a plain string with a mark wherever the look changes.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

from pnp.core.findings import Place
from pnp.core.patterns import pattern
from pnp.model.phrases import members_of_lists
from pnp.source.values import Stretch, Styled, styled

Looks = frozenset[str]
PLAIN: Looks = frozenset()
# Unicode keeps these characters for a program's own use. A mark is the first of them, and then one for each look.
_MARK_START = "\ufde0"
_SIGNS = {
    "bold": "\ufde1",
    "italic": "\ufde2",
    "underlined": "\ufde3",
    "struck": "\ufde4",
    "raised": "\ufde5",
    "lowered": "\ufde6",
}
LOOK_MARK = pattern("\ufde0([\ufde1-\ufde6]*)")
# Stands between the members of a list while they are matched with the text that they came from.
_BETWEEN = "\ufde7"
# What makes Markdown's blocks, which a mark must not come before or inside.
_BLOCK_SIGNS = pattern(
    r"^[-|:=*\s]+$|^[ \t>]*(?:(?:[-*+]|\d+[.)]|#{1,6})[ \t]+)*|(?<![ \t])[ \t]*(?:\r?\n|(?<!\\)\|[ \t]*)", re.MULTILINE
)


def looks_of_mark(mark: re.Match[str]) -> Looks:
    return frozenset(look for look, sign in _SIGNS.items() if sign in mark[1])


def marked(text: str) -> str:
    return _with_marks(text.stretches) if isinstance(text, Styled) else text


def marked_markdown(text: str) -> str:
    """Returns the text with marks for its looks, placed so that its headings, lists and tables stay as they are."""
    if not isinstance(text, Styled):
        return text
    looks = _letter_looks(text)
    for signs in _BLOCK_SIGNS.finditer(text):
        looks[signs.start() : signs.end()] = [PLAIN] * len(signs[0])
    return _with_marks(_stretches(text, looks))


def unmarked(text: str, place: Place) -> str:
    """Returns the text as a Styled if it has marks, and otherwise as it is."""
    if _MARK_START not in text:
        return text
    stretches = []
    looks = PLAIN
    done = 0
    for mark in LOOK_MARK.finditer(text):
        stretches.append(Stretch(text[done : mark.start()], looks))
        looks = looks_of_mark(mark)
        done = mark.end()
    stretches.append(Stretch(text[done:], looks))
    return styled(tuple(stretch for stretch in stretches if stretch.text), place)


def sliced(value: Any, part: slice) -> Any:
    if not isinstance(value, Styled):
        return value[part]
    return styled(_stretches(value[part], _letter_looks(value)[part]), value.place)


def stripped(text: Styled) -> str:
    start = len(text) - len(text.lstrip())
    return sliced(text, slice(start, len(text.rstrip())))  # type: ignore[no-any-return]


def keeping_looks(function: Callable[..., Any], *arguments: Any) -> Any:
    """Calls a function that knows nothing of looks. Any new text that it makes gets those of the arguments."""
    result = function(*arguments)
    is_text = type(result) is str
    if not is_text and type(result) not in (list, tuple):
        return result
    subject = arguments[0]
    if not is_text:
        is_split = isinstance(subject, Styled) and all(type(piece) is str for piece in result)
        return _pieces_of(subject, result) if is_split else result
    sources = _styled_among(arguments)
    if not sources:
        return result
    with_looks = unmarked(function(*map(_marked_argument, arguments)), sources[0].place)
    if with_looks == result:
        return with_looks
    # The marks got in the way, as they do when a text is trimmed or cut short.
    return styled(_stretches(result, _matched_looks(sources[0], result)), sources[0].place)


def _styled_among(values: Iterable[Any]) -> list[Styled]:
    return [member for member in members_of_lists(values) if isinstance(member, Styled)]


def _marked_argument(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return tuple(map(marked, value))
    return marked(value)


def _pieces_of(source: Styled, pieces: Sequence[str]) -> list[Styled]:
    looks = _matched_looks(source, _BETWEEN.join(pieces))
    found = []
    start = 0
    for piece in pieces:
        found.append(styled(_stretches(piece, looks[start : start + len(piece)]), source.place))
        start += len(piece) + len(_BETWEEN)
    return found


def _matched_looks(source: Styled, changed: str) -> list[Looks]:
    """Returns the looks of each letter of `changed`.

    A kept letter has its own, and a new one those of what it replaced.
    """
    from difflib import SequenceMatcher

    known = _letter_looks(source)
    before = [letter.casefold() for letter in source]
    after = [letter.casefold() for letter in changed]
    if before == after:
        return known
    looks: list[Looks] = []
    for action, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if action == "insert":
            is_inside_stretch = 0 < start < len(known) and known[start - 1] == known[start]
            looks += [known[start] if is_inside_stretch else PLAIN] * (new_end - new_start)
        else:
            looks += [known[min(start + step, end - 1)] for step in range(new_end - new_start)]
    return looks


def _letter_looks(text: Styled) -> list[Looks]:
    return [stretch.looks for stretch in text.stretches for _ in stretch.text]


def _stretches(text: str, looks: Sequence[Looks]) -> tuple[Stretch, ...]:
    runs = groupby(zip(text, looks, strict=True), key=lambda pair: pair[1])
    return tuple(Stretch("".join(letter for letter, _ in run), own) for own, run in runs)


def _with_marks(stretches: Iterable[Stretch]) -> str:
    parts = []
    for text, looks in stretches:
        signs = "".join(sign for look, sign in _SIGNS.items() if look in looks)
        parts.append(f"{_MARK_START}{signs}{text}{_MARK_START}" if signs else text)
    return "".join(parts)
