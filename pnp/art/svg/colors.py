"""Writes CSS colours in the one form that usvg is sure to read. It would paint any other black."""

import re
from functools import lru_cache
from typing import Any

from pnp.core.patterns import pattern

_HEX = pattern(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_KEYWORDS = {
    "none": "none",
    "inherit": "inherit",
    "currentcolor": "currentColor",
    "context-fill": "context-fill",
    "context-stroke": "context-stroke",
    "transparent": "#00000000",
    # Office programs write these for ink and paper.
    "windowtext": "#000",
    "canvastext": "#000",
    "window": "#fff",
    "canvas": "#fff",
}
_PAINT_SERVER = pattern(r"(url\([^)]*\))\s*(.*)", re.DOTALL)
_FUNCTION = pattern(r"([a-z-]+)\((.*)\)", re.DOTALL)
# A comma that is outside any brackets.
_COMMA = pattern(r",(?![^()]*\))")
_SHARE = pattern(r"(?<!\S)(\d+\.?\d*|\.\d+)%(?![^()]*\))")
_MIXING = pattern(r"in\s+([a-z0-9-]+)(?:\s+(shorter|longer|increasing|decreasing)\s+hue)?")


@lru_cache(maxsize=4096)
def plain_color(value: str) -> str | None:
    """Returns hex digits, a keyword, or a reference to a gradient. Returns None if the value is no colour."""
    if reference := _PAINT_SERVER.fullmatch(value.strip()):
        address, fallback = reference.groups()
        return f"{address} {plain_color(fallback) or ''}".strip()
    value = value.strip().lower()
    if _HEX.fullmatch(value):
        return value
    if value in _KEYWORDS:
        return _KEYWORDS[value]
    from PIL import ImageColor

    if value in ImageColor.colormap:
        return "#" + bytes(ImageColor.getrgb(value)).hex()
    try:
        return _worked_out(value)
    except (ValueError, ArithmeticError):
        return None


def _worked_out(value: str) -> str | None:
    """Returns the hex digits of a colour that is written as a function, such as oklch() or color-mix()."""
    call = _FUNCTION.fullmatch(value)
    if not call:
        return None
    from coloraide import Color

    function, inside = call.groups()
    arguments = [part.strip() for part in _COMMA.split(inside)]
    if function == "light-dark":
        # Paper is light.
        return plain_color(arguments[0])
    color = _mixed(arguments) if function == "color-mix" else Color(value)
    # Browsers cut off what a screen can't show.
    return str(color.convert("srgb").to_string(hex=True, fit="clip"))


def _mixed(arguments: list[str]) -> Any:
    """Returns the result of a color-mix(), or raises a ValueError."""
    from coloraide import Color

    method, first, second = arguments
    mixing = _MIXING.fullmatch(method)
    if not mixing:
        raise ValueError
    space, hue = mixing.groups()
    first_share, second_share = _shares(first, second)
    total = first_share + second_share
    first_color, second_color = (Color(_SHARE.sub("", part).strip()) for part in (first, second))
    space = "xyz-d65" if space == "xyz" else space
    color = first_color.mix(second_color, second_share / total, space=space, hue=hue or "shorter")
    # Shares that add up to less than the whole leave it see-through.
    color["alpha"] *= min(1, total)
    return color


def _shares(first: str, second: str) -> tuple[float, float]:
    """Returns each colour's share of a mix. One that is not stated is what the other leaves."""
    first_share = _stated_share(first)
    second_share = _stated_share(second)
    if first_share is None:
        first_share = 0.5 if second_share is None else 1 - second_share
    if second_share is None:
        second_share = 1 - first_share
    return first_share, second_share


def _stated_share(argument: str) -> float | None:
    percentage = _SHARE.search(argument)
    return float(percentage[1]) / 100 if percentage else None
