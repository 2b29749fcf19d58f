"""A language's own quotes, dashes and ellipsis, in place of the signs that a keyboard has."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.core.patterns import pattern

_NO_BREAK = "\u00a0"
# The outer and then the inner quotes, and the languages that use them. Any other has the English ones.
_QUOTES = {
    "«»„“": "ru uk be",
    "„“‚‘": "de cs sk sl bg lt et is hr sr mk",
    "„”«»": "pl ro",
    "„”»«": "hu",
    "«»“”": "fr es it pt-pt ca el",
    "«»‘’": "nb no",
    "»«›‹": "da",
    "””’’": "sv fi",
    "「」『』": "ja zh-tw zh-hant",
    # Hebrew also writes its abbreviations with these.
    "\"\"''": "he",
    "«»‹›": "ar fa de-ch",
}
_ENGLISH_QUOTES = "“”‘’"
_LONG_DASH_LANGUAGES = frozenset(("ru", "uk", "be", "es", "ja", "zh"))
_TYPED_SIGNS = pattern(r"[\"']|--|\.\.\.")
_ADDRESS = pattern(r"(?:https?://|www\.)[^\s\"']+")
_DASHES_OR_DOTS = pattern(r"-{2,}|\.{3,}")
# Among such signs, hyphens are part of an arrow or a drawing.
_DRAWING = pattern(r"(?:[<=/|%:+]|<!)-.?$|-[<>=/|]$")
_OPENS_AFTER = "([{—–-/\"'"
# Writing with no spaces between its words gives no sign of where a quotation opens.
_UNSPACED = (("\u0e00", "\u0eff"), ("\u3000", "\u9fff"), ("\uff00", "\uffef"))


class _SignChange(NamedTuple):
    start: int
    end: int
    signs: str


def typeset(parts: Sequence[str], language: str) -> list[str]:
    """The parts of one paragraph, in order, with their signs replaced. A quotation may run over several."""
    text = "".join(parts)
    if not _TYPED_SIGNS.search(text):
        return list(parts)
    # An address keeps its signs.
    searched = _ADDRESS.sub(lambda address: "a" * len(address[0]), text)
    letters = list(text)
    for start, end, signs in (*_dashes(searched, language), *_quotes(searched, language)):
        letters[start:end] = [signs, *[""] * (end - start - 1)]
    result = []
    start = 0
    for part in parts:
        result.append("".join(letters[start : start + len(part)]))
        start += len(part)
    return result


def _dashes(text: str, language: str) -> Iterator[_SignChange]:
    """Longer rows of hyphens or dots are drawn lines, and `--word` is a command's flag. They stay."""
    has_long_dash = language.partition("-")[0] in _LONG_DASH_LANGUAGES
    for row in _DASHES_OR_DOTS.finditer(text):
        start, end = row.span()
        before = text[start - 1 : start]
        after = text[end : end + 1]
        if row[0] != "..." and _DRAWING.search(text[max(0, start - 2) : start] + "-" + after):
            continue
        if row[0] == "...":
            yield _SignChange(start, end, "…")
        elif row[0] == "--" and before.isdigit() and after.isdigit():
            yield _SignChange(start, end, "–")
        elif row[0] in ("--", "---") and not (row[0] == "--" and not before.strip() and after.isalpha()):
            is_unspaced_english = language.startswith("en") and before.strip() != ""
            is_long = has_long_dash or is_unspaced_english or row[0] == "---"
            yield _SignChange(start, end, "—" if is_long else "–")
            # A line must not start with the dash.
            if before == " " and text[: start - 1].strip():
                yield _SignChange(start - 1, start, _NO_BREAK)


def _quotes_of(language: str) -> str:
    for code in (language.lower(), language.partition("-")[0]):
        for quotes, users in _QUOTES.items():
            if code in users.split():
                return quotes
    return _ENGLISH_QUOTES


def _quotes(text: str, language: str) -> Iterator[_SignChange]:
    """A sign that closes nothing is an apostrophe, or means feet or inches."""
    outer_left, outer_right, inner_left, inner_right = list(_quotes_of(language))
    if language.startswith("fr"):
        outer_left += _NO_BREAK
        outer_right = _NO_BREAK + outer_right
    positions = [match.start() for match in re.finditer("[\"']", text)]
    # The typed sign of each open quotation, and what will close it.
    open_quotes: list[tuple[str, str]] = []
    for number, index in enumerate(positions):
        typed = text[index]
        is_open = bool(open_quotes) and open_quotes[-1][0] == typed
        following = _next_of_its_kind(text, positions, number)
        if _is_apostrophe(text, index):
            signs = "’" if inner_right != "'" else typed
        elif is_open and _closes(text, index, following):
            signs = open_quotes.pop()[1]
        elif _may_open(text, index) and (typed == '"' or (following is not None and not _may_open(text, following))):
            is_inner = typed == "'" or bool(open_quotes)
            signs = inner_left if is_inner else outer_left
            open_quotes.append((typed, inner_right if is_inner else outer_right))
        elif typed == "'" and not text[index - 1 : index].isdigit():
            signs = "’"
        else:
            continue
        yield _SignChange(index, index + 1, signs)


def _next_of_its_kind(text: str, positions: list[int], number: int) -> int | None:
    """The place of the next such sign, if it is near enough to be this one's partner."""
    near = positions[number + 1 : number + 20]
    return next((at for at in near if text[at] == text[positions[number]] and not _is_apostrophe(text, at)), None)


def _is_unspaced(letter: str) -> bool:
    return any(first <= letter <= last for first, last in _UNSPACED)


def _is_apostrophe(text: str, index: int) -> bool:
    before = text[index - 1 : index]
    is_between_letters = before.isalpha() and text[index + 1 : index + 2].isalpha()
    return text[index] == "'" and is_between_letters and not _is_unspaced(before)


def _may_open(text: str, index: int) -> bool:
    before = text[index - 1 : index]
    after = text[index + 1 : index + 2]
    is_at_start = not before.strip() or before in _OPENS_AFTER or _is_unspaced(before)
    return is_at_start and after.strip() != "" and after not in ",;)"


def _closes(text: str, index: int, following: int | None) -> bool:
    before = text[index - 1]
    if before.isspace() or before in "([{":
        return not _may_open(text, index)
    # In "move 6" now", the sign after the number means inches.
    return not (before.isdigit() and following is not None and not _may_open(text, following))
