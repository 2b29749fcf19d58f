"""Lengths. Inside pnp everything is in millimetres but type sizes, which are in points."""

import re
from functools import lru_cache

from pnp.core.findings import Problem
from pnp.core.patterns import pattern

MM_PER_INCH = 25.4
PT = MM_PER_INCH / 72
# How far past its cut every piece is drawn: the most that any vendor asks for.
BLEED = 3.2
# What print shops ask for, and what press files and home sheets are given.
PRINT_BLEED = 3.0
PRINT_DPI = 300
# A piece with a shorter side is a token. One with a longer side is a mat, and then a board.
SMALLEST_CARD = 40
LARGEST_CARD = 140
LARGEST_MAT = 300
# The length of the feet that a standee folds under itself, as a share of its height.
STANDEE_FOOT = 0.45

_MM_PER = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": MM_PER_INCH, "pt": PT, "px": MM_PER_INCH / PRINT_DPI}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e-\d+)?"
_LENGTH = pattern(rf"\s*({_NUMBER})\s*(mm|cm|in|pt|px|)\s*")
_SHARE = pattern(rf"\s*({_NUMBER})\s*%\s*(?:([-+])(.+))?")
_SIZE = pattern(rf"\s*({_NUMBER})\s*(mm|cm|in|pt|px|)\s*(?:[x×]\s*({_NUMBER})\s*(mm|cm|in|pt|px|)\s*)?")
# No number in a game is this large.
_TOO_LARGE = 1e6


def parse_length(text: str, whole: float | None = None) -> float:
    """Reads `3`, `3mm` or `0.125in` as mm; with `whole`, also `50%` and `100%-8`."""
    length = _LENGTH.fullmatch(text)
    if length:
        number, unit = length.groups()
        if abs(float(number)) < _TOO_LARGE:
            return float(number) * _MM_PER[unit]
    share = _SHARE.fullmatch(text)
    if share and whole is not None:
        percent, sign, extra = share.groups()
        if abs(float(percent)) < _TOO_LARGE:
            part = float(percent) * whole / 100
            offset = parse_length(extra) if sign else 0
            return part - offset if sign == "-" else part + offset
    raise Problem("bad-value", f"'{text}' is not a length", "Write millimetres as 4 or 4.5, or give a unit: 0.125in.")


def parse_number(text: str) -> float:
    if re.fullmatch(_NUMBER, text.strip()) and abs(float(text)) < _TOO_LARGE:
        return float(text)
    raise Problem("bad-value", f"'{text}' is not a number", "Write it with digits and a point, as in 10.5.")


def parse_size(text: str) -> tuple[float, float | None] | None:
    """Reads `63x88mm` as two lengths, `40mm` as one, and anything else as None."""
    match = _SIZE.fullmatch(text.lower())
    if not match:
        return None
    width, width_unit, height, height_unit = match.groups()
    if height is None:
        return float(width) * _MM_PER[width_unit], None
    # A side with no unit takes the other's.
    return float(width) * _MM_PER[width_unit or height_unit], float(height) * _MM_PER[height_unit or width_unit]


@lru_cache(maxsize=8192)
def short(number: float, digits: int = 3) -> str:
    """Writes a number without needless zeros. It is cached, since a file has the same few again and again."""
    text = f"{number:.{digits}f}"
    if digits:
        text = text.rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def ranges(numbers: list[int]) -> str:
    """Writes rising page numbers as 1–3, 7."""
    present = set(numbers)
    starts = [number for number in numbers if number - 1 not in present]
    ends = [number for number in numbers if number + 1 not in present]
    return ", ".join(f"{start}–{end}" if end > start else str(start) for start, end in zip(starts, ends, strict=True))
