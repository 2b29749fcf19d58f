"""The elements that draw art, an icon or another piece."""

from typing import Any

from pnp.core.findings import Problem
from pnp.core.records import Record
from pnp.elements import values
from pnp.elements.element import Boxed, key
from pnp.elements.values import Definitions, Length, OneOf
from pnp.graphics.color import Color
from pnp.model.expressions import printed
from pnp.model.keys import as_list, as_whole, wrong

CENTERED = Length(0, 50), Length(0, 50)
_ACROSS = {"left": "0%", "center": "50%", "right": "100%"}
_DOWN = {"top": "0%", "center": "50%", "bottom": "100%"}


class Slice(Record):
    """One of the equal parts of a picture. Its number counts from 1, row by row."""

    columns: int
    rows: int
    number: int


def _name(value: Any, name: str, definitions: Definitions) -> str:
    return str(printed(value))


def _swaps(value: Any, name: str, definitions: Definitions) -> tuple[tuple[Color, Color], ...]:
    """Reads `recolor`: each colour of the art, with the one that replaces it."""
    return tuple(
        (definitions.palette.color(old), definitions.palette.color(printed(new))) for old, new in value.items()
    )


def _slice(value: Any, name: str, definitions: Definitions) -> Slice:
    if isinstance(value, list) and len(value) == 3:
        columns, rows, number = (as_whole(part, "each part of `slice`", 1) for part in value)
        if number <= columns * rows:
            return Slice(columns, rows, number)
    hint = "Write [4, 2, 5] for the fifth of eight parts, counted row by row."
    raise Problem("bad-value", "`slice` must be the columns, the rows, and the number of one of those parts", hint)


def _as_words(value: Any) -> list[str]:
    """Reads a list, which a table's cell may give as words."""
    words = []
    for part in as_list(value):
        words += printed(part).replace(",", " ").split()
    return words


def _crop(value: Any, name: str, definitions: Definitions) -> tuple[Length, ...]:
    """Reads x, y, width and height, or nothing for the whole picture."""
    parts = _as_words(value)
    if len(parts) not in (0, 4):
        raise wrong(value, "`crop`", "four lengths", "Write [x, y, width, height], as in [10%, 0, 80%, 50%].")
    return tuple(map(values.length, parts))


def _focus(value: Any, name: str, definitions: Definitions) -> tuple[Length, Length]:
    """Reads a place across and a place down, as in `50% 20%` or `top`. One that is left out is the middle."""
    parts = _as_words(value)
    if len(parts) > 2:
        raise wrong(value, "`focus`", "two positions", "Write [50%, 20%]: across, then down.")
    while len(parts) < 2:
        parts.append("center")
    if parts[0] in ("top", "bottom") or parts[1] in ("left", "right"):
        parts.reverse()
    across, down = parts
    return values.length(_ACROSS.get(across, across)), values.length(_DOWN.get(down, down))


class Picture(Boxed):
    """An `image`. An empty name draws nothing, so that only some items may have a picture."""

    image: str = key(_name)
    fit: str = key(OneOf(("contain", "cover", "stretch")), "contain")
    focus: tuple[Length, Length] = key(_focus, CENTERED)
    color: Color | None = key(values.color)
    recolor: tuple[tuple[Color, Color], ...] = key(_swaps, ())
    # Whether art whose colours can't be changed is meant to print as it is.
    keep_pixels: bool = key(values.flag, False)
    slice: Slice | None = key(_slice)
    crop: tuple[Length, ...] = key(_crop, ())
    bleed: str = key(OneOf(("mirror", "none")), "none")


class Icon(Boxed):
    icon: str = key(_name)
    color: Color | None = key(values.color)


class PiecePicture(Boxed):
    """A `piece`, which shows a side of another component."""

    piece: str = key(values.words)
    item: str = key(values.words, "")
    side: str = key(OneOf(("face", "back")), "face")
