"""CSS colours in the one form that usvg is sure to read. It would paint any other black."""

import re
from functools import lru_cache

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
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
_PAINT_SERVER = re.compile(r"(url\([^)]*\))\s*(.*)", re.DOTALL)
_FUNCTION = re.compile(r"([a-z-]+)\((.*)\)", re.DOTALL)
# A comma that is outside any brackets.
_COMMA = re.compile(r",(?![^()]*\))")
_SHARE = re.compile(r"(?<!\S)(\d+\.?\d*|\.\d+)%(?![^()]*\))")
_MIXING = re.compile(r"in\s+([a-z0-9-]+)(?:\s+(shorter|longer|increasing|decreasing)\s+hue)?")


@lru_cache(maxsize=4096)
def plain_color(value: str) -> str | None:
    """Hex digits, a keyword, or a reference to a gradient. None if the value is no colour."""
    if reference := _PAINT_SERVER.fullmatch(value.strip()):
        return f"{reference[1]} {plain_color(reference[2]) or ''}".strip()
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
    if not (call := _FUNCTION.fullmatch(value)):
        return None
    from coloraide import Color

    arguments = [part.strip() for part in _COMMA.split(call[2])]
    if call[1] == "light-dark":
        # Paper is light.
        return plain_color(arguments[0])
    if call[1] != "color-mix":
        color = Color(value)
    elif len(arguments) == 3 and (mixing := _MIXING.fullmatch(arguments[0])):
        first, second = (Color(_SHARE.sub("", part).strip()) for part in arguments[1:])
        share, total = _shares(*arguments[1:])
        space = "xyz-d65" if mixing[1] == "xyz" else mixing[1]
        color = first.mix(second, share, space=space, hue=mixing[2] or "shorter")
        color["alpha"] *= min(1, total)
    else:
        return None
    # Browsers cut off what a screen can't show.
    return color.convert("srgb").to_string(hex=True, fit="clip")


def _shares(first: str, second: str) -> tuple[float, float]:
    """The second colour's share of a mix, and what the two stated shares add up to."""
    stated = [float(found[1]) / 100 if (found := _SHARE.search(part)) else None for part in (first, second)]
    of_first, of_second = stated
    if of_first is None:
        of_first = 0.5 if of_second is None else 1 - of_second
    if of_second is None:
        of_second = 1 - of_first
    return of_second / (of_first + of_second), of_first + of_second
