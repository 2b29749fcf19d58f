"""The kinds of value that a layer's keys take, each with the function that reads and checks it."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from pnp.core.findings import Problem
from pnp.core.patterns import pattern
from pnp.core.records import Record, replace
from pnp.core.units import BLEED, parse_length, parse_number
from pnp.graphics.color import Color, Palette
from pnp.graphics.geometry import Outline
from pnp.graphics.paints import Paint, Ramp
from pnp.graphics.path_data import parse_path
from pnp.model.expressions import printed
from pnp.model.game import Edition
from pnp.model.keys import as_choice, as_flag, as_list, wrong
from pnp.model.phrases import Phrase
from pnp.model.shapes import PATH_IN_DRAWING

_BOX_HINT = "Write [x, y, width, height] in mm from the top left, as in [6, 5, 51, 12]."
_RAMP_HINT = "Write {linear: [red, blue], angle: 90} or {radial: [white, [80%, sand]]}."
_MOST_STOPS = 256
# A length, and one more that is added to it or taken from it.
_SUM = pattern(r"(.{0,80}[\d%mntx])\s*([-+])\s*(-?[\d.]+[a-z]*)\s*")


class Definitions(Record):
    """What game.yaml has named."""

    palette: Palette
    edition: Edition
    # The fields that each text style gives.
    styles: Mapping[str, Mapping[str, Any]] = {}
    # Collects the phrases that text layers print, if the edition has a .po file.
    printed_phrases: set[Phrase] | None = None


# Takes a value, its key and the game's definitions. Raises a Problem if the value is wrong.
Parser = Callable[[Any, str, Definitions], Any]


class Length(Record):
    """A length in mm, and a percentage of the frame that is added to it."""

    mm: float
    percent: float = 0.0

    def of(self, whole: float) -> float:
        return self.percent * whole / 100 + self.mm


class StatedBox(Record):
    """A `box` as a layout states it. A side that is None is `auto`."""

    x: Length
    y: Length
    width: Length | None
    height: Length | None


_WITH_BLEED = StatedBox(Length(-BLEED), Length(-BLEED), Length(2 * BLEED, 100), Length(2 * BLEED, 100))


def words(value: Any, key: str, definitions: Definitions) -> str:
    return str(printed(value)).strip()


def flag(value: Any, key: str, definitions: Definitions) -> bool:
    return as_flag(value, f"`{key}`")


class OneOf:
    """Reads one of a few words."""

    def __init__(self, choices: Collection[str]) -> None:
        self.choices = choices

    def __call__(self, value: Any, key: str, definitions: Definitions) -> str:
        return as_choice(value, f"`{key}`", self.choices)


class Number:
    """Reads a number, which may be followed by `pt`."""

    def __init__(self, least: float = -1e6) -> None:
        self.least = least

    def __call__(self, value: Any, key: str, definitions: Definitions) -> float:
        return at_least(parse_number(printed(value).removesuffix("pt")), self.least, key)


def at_least(amount: float, least: float, key: str) -> float:
    if amount < least:
        raise wrong(f"{amount:g}", f"`{key}`", f"{least:g} or more", "Raise the value.")
    return amount


class WholeNumber(Number):
    """Reads a whole number between two bounds."""

    def __init__(self, least: int, most: int) -> None:
        super().__init__(least)
        self.most = most

    def __call__(self, value: Any, key: str, definitions: Definitions) -> int:
        number = parse_number(printed(value))
        if number != int(number) or not self.least <= number <= self.most:
            raise wrong(value, f"`{key}`", f"a whole number from {self.least} to {self.most}", "Change the value.")
        return int(number)


def distance(value: Any, key: str, definitions: Definitions) -> float:
    """Reads a length in mm that is not negative."""
    return at_least(parse_length(printed(value)), 0, key)


def distances(value: Any, key: str, definitions: Definitions) -> tuple[float, ...]:
    return tuple(distance(part, key, definitions) for part in as_list(value))


def four_distances(value: Any, key: str, definitions: Definitions) -> tuple[float, ...]:
    """Reads one to four lengths, clockwise. As in CSS, one that is left out is like the one opposite."""
    given = distances(value, key, definitions)
    if not 1 <= len(given) <= 4:
        hint = "Write 2, [1, 2] or [1, 2, 3, 4], clockwise from the top."
        raise wrong(value, f"`{key}`", "one to four lengths", hint)
    first = given[0]
    second = given[1] if len(given) > 1 else first
    third = given[2] if len(given) > 2 else first
    fourth = given[3] if len(given) > 3 else second
    return first, second, third, fourth


def length(value: Any) -> Length:
    """Reads a length that may have a percentage in it, and may be a sum such as `100%-8+2`."""
    typed = printed(value)
    terms = _SUM.fullmatch(typed)
    if terms:
        first, sign, last = terms.groups()
        start = length(first)
        added = parse_length(last)
        return replace(start, mm=start.mm + added if sign == "+" else start.mm - added)
    mm = parse_length(typed, 0)
    if "%" not in typed:
        return Length(mm)
    return Length(mm, round(parse_length(typed, 100) - mm, 9))


def side(value: Any, key: str, definitions: Definitions) -> Length | None:
    """Reads a width or a height. Returns None for `auto`."""
    if value == "auto":
        return None
    amount = length(value)
    at_least(amount.percent or amount.mm, 0, key)
    return amount


def area(value: Any, key: str, definitions: Definitions) -> StatedBox | None:
    """Reads a box. Returns None for a shape that takes the place that it is given."""
    if value == "bleed":
        return _WITH_BLEED
    if value == "auto" and key != "box":
        return None
    if not isinstance(value, list | tuple) or len(value) != 4:
        raise Problem("bad-value", "a box must be four lengths", _BOX_HINT)
    x, y, *sides = value
    width, height = (None if part == "auto" else length(part) for part in sides)
    if any(part and not part.percent and part.mm < 0 for part in (width, height)):
        raise negative_box()
    return StatedBox(length(x), length(y), width, height)


def negative_box() -> Problem:
    return Problem("bad-value", "a box can't have a width or height below 0", _BOX_HINT)


def path_data(value: Any, key: str, definitions: Definitions) -> Outline:
    return parse_path(printed(value))


def path_or_drawing(value: Any, key: str, definitions: Definitions) -> Outline | str:
    """Reads path data. An element of an SVG file stays a name, since its path depends on the piece's size."""
    typed = words(value, key, definitions)
    return typed if PATH_IN_DRAWING.fullmatch(typed) else parse_path(typed)


def color(value: Any, key: str, definitions: Definitions) -> Color | None:
    if isinstance(value, dict) and {"linear", "radial"} & value.keys():
        raise wrong(value, f"`{key}` of this layer", "part colour", "Use the picture as the `mask` of a `rect`.")
    return None if value == "none" else definitions.palette.color(printed(value))


def paint(value: Any, key: str, definitions: Definitions) -> Paint | None:
    """Reads a colour, a gradient or `none`."""
    if not isinstance(value, dict):
        return color(value, key, definitions)
    kind = "radial" if "radial" in value else "linear"
    parts = with_parts(value, key, (kind, "angle") if kind == "linear" else (kind,), _RAMP_HINT)
    stops = parts.get(kind)
    if not isinstance(stops, list) or not 2 <= len(stops) <= _MOST_STOPS:
        raise Problem("bad-value", f"a gradient needs a list of 2 to {_MOST_STOPS} colours", _RAMP_HINT)
    angle = parse_number(printed(parts.get("angle", 180)).removesuffix("deg"))
    return Ramp(kind, tuple(_stop(stop, definitions.palette) for stop in stops), angle)


def _stop(value: Any, palette: Palette) -> tuple[float | None, Color]:
    """Reads a gradient's stop: its place from 0 to 1, if it states one, and its colour."""
    if not isinstance(value, list | tuple):
        return None, palette.color(printed(value))
    percentage = printed(value[0]).strip() if len(value) == 2 else ""
    if not percentage.endswith("%"):
        raise Problem("bad-value", "a stop is a colour, or a percentage and a colour", _RAMP_HINT)
    return parse_number(percentage.removesuffix("%")) / 100, palette.color(printed(value[1]))


def with_parts(value: Any, key: str, parts: Collection[str], hint: str) -> dict[str, Any]:
    """Checks that the value is a mapping with no keys but those, and returns it."""
    if not isinstance(value, dict):
        raise wrong(value, f"`{key}`", "a mapping", hint)
    for part in value:
        if part not in parts:
            raise Problem("unknown-key", f"`{key}` has an unknown key '{part}'", hint)
    return value


def share(value: Any, key: str, definitions: Definitions) -> float:
    if isinstance(value, str) and value.endswith("%") and value[:-1].isdecimal():
        value = int(value[:-1]) / 100
    if not isinstance(value, int | float) or not 0 <= value <= 1:
        raise wrong(value, f"`{key}`", "a number from 0 to 1", "Write 0.5 for half.")
    return float(value)


def mapping(value: Any, key: str, definitions: Definitions) -> dict[str, Any]:
    return dict(value)
