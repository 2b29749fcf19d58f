"""The numbers, colours and transforms in an SVG's attributes."""

import math
from functools import lru_cache

from pnp.art.svg.colors import plain_color
from pnp.core.patterns import pattern
from pnp.graphics.color import Color, parse_color
from pnp.graphics.geometry import IDENTITY, Matrix, chain, rotation, scaling, translation

_TRANSFORM = pattern(r"[\s,]*(\w+)\s*\(([^)]*)\)\s*")
_LARGEST_NUMBER = 1e6


class Uncommon(Exception):
    """The file has something that only the full reader handles."""


def number(text: str) -> float:
    """Reads a number, which may be in px."""
    try:
        value = float(text.removesuffix("px"))
    except ValueError:
        raise Uncommon from None
    if not abs(value) < _LARGEST_NUMBER or "_" in text:
        raise Uncommon
    return value


def numbers(text: str) -> list[float]:
    return [number(part) for part in text.replace(",", " ").split()]


def share(text: str) -> float:
    """Reads a number, or a percentage as a share of 1."""
    return number(text[:-1]) / 100 if text.endswith("%") else number(text)


def opacity(text: str) -> float:
    return min(1.0, max(0.0, share(text)))


@lru_cache(maxsize=4096)
def color(text: str) -> Color:
    """Reads a colour in any form that CSS has. Keywords such as `none` and `currentColor` are for the caller."""
    digits = plain_color(text)
    if not digits or not digits.startswith("#"):
        raise Uncommon
    return parse_color(digits, {})


def transform(text: str) -> Matrix:
    """Reads a list of transforms as one."""
    if not text:
        return IDENTITY
    if _TRANSFORM.sub("", text):
        raise Uncommon
    matrix = IDENTITY
    for name, arguments in _TRANSFORM.findall(text):
        matrix = chain(_step(name, numbers(arguments)), matrix)
    return matrix


def _step(name: str, arguments: list[float]) -> Matrix:
    match name, arguments:
        case "matrix", [a, b, c, d, e, f]:
            return (a, b, c, d, e, f)
        case "translate", [x]:
            return translation(x, 0)
        case "translate", [x, y]:
            return translation(x, y)
        case "scale", [factor]:
            return scaling(factor, factor)
        case "scale", [x, y]:
            return scaling(x, y)
        case "rotate", [degrees]:
            return rotation(degrees)
        case "rotate", [degrees, x, y]:
            return rotation(degrees, (x, y))
        case "skewX", [degrees]:
            return (1, 0, math.tan(math.radians(degrees)), 1, 0, 0)
        case "skewY", [degrees]:
            return (1, math.tan(math.radians(degrees)), 0, 1, 0, 0)
    raise Uncommon
