"""Which way text runs, by Unicode's bidirectional algorithm. An odd level runs right to left."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import TypeVar

from pnp.text.scripts import has, utf16_offsets

T = TypeVar("T")
_RTL_LANGUAGES = "ar arc ckb dv fa he iw ks lrc mzn nqo prs ps sd syr ug ur yi".split()  # noqa: SIM905
_RTL_SCRIPTS = ("adlm", "arab", "aran", "hebr", "nkoo", "rohg", "syrc", "thaa")
# A sign at the start of a word, though not the hyphen of a Hebrew prefix; and the dash of a range.
_PART_OF_NUMBER = (
    r"""(?:^|(?<=[\s/:\u05be\u200e\u200f\ufffc]))["'«“„]?[-+−–±](?=\d)"""
    r"|(?<=[(\[{])[-+−–±](?=\d)|(?<=[0-9])[-–](?=[0-9])"
)


@cache
def is_right_to_left_language(language: str) -> bool:
    """Says whether the language runs right to left. A script in its tag, as in az-Arab, decides."""
    primary, *subtags = language.lower().replace("_", "-").split("-")
    if subtags and len(subtags[0]) == 4:
        return subtags[0] in _RTL_SCRIPTS
    return primary in _RTL_LANGUAGES


def follows_language(text: str, language: str) -> bool:
    """Whether the language runs right to left, and so does a letter of the text."""
    return is_right_to_left_language(language) and any(
        letter.isalpha() and unicodedata.bidirectional(letter) in ("R", "AL") for letter in text
    )


def starts_right_to_left(text: str) -> bool | None:
    """Says whether the first letter with a direction runs right to left. Returns None if there is no such letter."""
    open_isolates = 0
    for kind in map(unicodedata.bidirectional, text):
        if kind in ("LRI", "RLI", "FSI"):
            open_isolates += 1
        elif kind == "PDI":
            open_isolates = max(0, open_isolates - 1)
        elif kind in ("L", "R", "AL") and not open_isolates:
            return kind != "L"
    return None


def is_mostly_right_to_left(text: str) -> bool | None:
    """Says whether half or more of the letters run right to left. Returns None if the text has no letter."""
    if not has("right-to-left", text):
        return False if any(map(str.isalpha, text)) else None
    kinds = Counter(unicodedata.bidirectional(letter) for letter in text if letter.isalpha())
    return kinds["R"] + kinds["AL"] >= kinds["L"]


def levels_of(text: str, is_rtl: bool) -> list[int]:
    """Returns the level of each character of a paragraph."""
    if not text or not (is_rtl or has("right-to-left", text)):
        return [0] * len(text)
    import icu

    text = re.sub("[\ud800-\udfff]", "\ufffd", text)
    text = re.sub(_PART_OF_NUMBER, _as_digit, text)
    paragraph = icu.Bidi()
    paragraph.setPara(icu.UnicodeString(text), 1 if is_rtl else 0)
    levels = paragraph.getLevels()
    return [levels[offset] for offset in utf16_offsets(text)]


def _as_digit(sign: re.Match[str]) -> str:
    """Replaces a sign or dash with the digit after it, so that it keeps its place in the number."""
    return sign[0][:-1] + sign.string[sign.end()]


def in_visual_order(parts: Sequence[tuple[int, T]]) -> list[T]:
    """Orders a line's parts from left to right. They come as typed, each after its level."""
    ordered = list(parts)
    highest = max((level for level, _ in parts), default=0)
    for level in range(highest, 0, -1):
        ordered = _with_runs_reversed(ordered, level)
    return [part for _, part in ordered]


def _with_runs_reversed(parts: list[tuple[int, T]], least_level: int) -> list[tuple[int, T]]:
    """Reverses each unbroken run of parts at that level or above."""
    ordered: list[tuple[int, T]] = []
    for is_reversed, run in groupby(parts, lambda part: part[0] >= least_level):
        run_parts = list(run)
        ordered += run_parts[::-1] if is_reversed else run_parts
    return ordered
