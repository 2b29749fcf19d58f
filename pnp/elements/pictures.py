"""The elements that draw art, an icon or another piece."""

from typing import Any

from pnp.core.findings import Problem
from pnp.elements import values
from pnp.elements.element import Boxed, key
from pnp.elements.values import Choice, Definitions, Length
from pnp.graphics.color import Color
from pnp.model.expressions import printed
from pnp.model.keys import as_list, as_whole, wrong

CENTERED = Length(0, 50), Length(0, 50)
_ACROSS = {"left": "0%", "center": "50%", "right": "100%"}
_DOWN = {"top": "0%", "center": "50%", "bottom": "100%"}


def _name(value: Any, name: str, known: Definitions) -> str:
    return str(printed(value))


def _swaps(value: Any, name: str, known: Definitions) -> tuple[tuple[Color, Color], ...]:
    return tuple((known.palette.color(old), known.palette.color(printed(new))) for old, new in value.items())


def _slice(value: Any, name: str, known: Definitions) -> tuple[int, int, int]:
    if isinstance(value, list) and len(value) == 3:
        columns, rows, number = (as_whole(part, "each part of `slice`", 1) for part in value)
        if number <= columns * rows:
            return columns, rows, number
    hint = "Write [4, 2, 5] for the fifth of eight parts, counted row by row."
    raise Problem("bad-value", "`slice` must be the columns, the rows, and the number of one of those parts", hint)


def _crop(value: Any, name: str, known: Definitions) -> tuple[Length, ...]:
    """A table's cell may give it as words, or be empty for the whole."""
    parts = [word for part in as_list(value) for word in printed(part).replace(",", " ").split()]
    if len(parts) not in (0, 4):
        raise wrong(value, "`crop`", "four lengths", "Write [x, y, width, height], as in [10%, 0, 80%, 50%].")
    return tuple(map(values.length, parts))


def _focus(value: Any, name: str, known: Definitions) -> tuple[Length, Length]:
    """A table's cell may give it as words: `50% 20%`, `top`, or nothing for the middle."""
    parts = [word for part in as_list(value) for word in printed(part).replace(",", " ").split()]
    if len(parts) > 2:
        raise wrong(value, "`focus`", "two positions", "Write [50%, 20%]: across, then down.")
    across, down = (*parts, "center", "center")[:2]
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    return values.length(_ACROSS.get(across, across)), values.length(_DOWN.get(down, down))


class Picture(Boxed):
    """An empty name draws nothing, so that only some items may have a picture."""

    image: str = key(_name)
    fit: str = key(Choice(("contain", "cover", "stretch")), "contain")
    focus: tuple[Length, Length] = key(_focus, CENTERED)
    color: Color | None = key(values.color)
    recolor: tuple[tuple[Color, Color], ...] = key(_swaps, ())
    # Whether art whose colours can't be changed is meant to print as it is.
    keep_pixels: bool = key(values.flag, False)
    slice: tuple[int, int, int] | None = key(_slice)
    crop: tuple[Length, ...] = key(_crop, ())
    bleed: str = key(Choice(("mirror", "none")), "none")


class Icon(Boxed):
    icon: str = key(_name)
    color: Color | None = key(values.color)


class PiecePicture(Boxed):
    piece: str = key(values.words)
    item: str = key(values.words, "")
    side: str = key(Choice(("face", "back")), "face")
