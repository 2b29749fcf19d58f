"""The values that only text keys take, each with the function that reads and checks it."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from pnp.core.findings import Problem, suggest
from pnp.core.records import Record
from pnp.core.units import PT, parse_length, parse_number
from pnp.elements import values
from pnp.elements.values import Definitions
from pnp.graphics.geometry import Outline, outline_box
from pnp.graphics.paints import Paint
from pnp.model.expressions import printed
from pnp.model.keys import GAME_START, as_flag, wrong
from pnp.model.languages import names_a_file
from pnp.model.looks import stripped, unmarked
from pnp.model.phrases import translated
from pnp.source.values import Styled

_OUTLINE_HINT = "Write {color: black, width: 0.3}, with the width in mm."
_FEATURES_HINT = "Give OpenType tags of four letters, as in [onum, ss01, -liga] or {salt: 2}."
_ICON_SIZE_HINT = "Write 150% for half as large again as usual, or give a height such as 4mm."
_WIDEST_OUTLINE = 20
_MOST_COLUMNS = 12
_LARGEST_SHARE = 10


class TextSize(Record):
    """A size in points, or as a share of the size round it."""

    amount: float
    is_share: bool


class TextOutline(NamedTuple):
    """A line round the outside of letters. Its width is in mm."""

    color: Paint
    width: float


def styled_words(value: Any, key: str, definitions: Definitions) -> str:
    """Reads a layer's text, as a Styled if parts of it have looks of their own."""
    shown = printed(value)
    is_file = key == "markdown" and names_a_file(shown)
    if definitions.printed_phrases is not None and not is_file:
        shown = translated(shown, definitions.printed_phrases)
    words = unmarked(shown, getattr(value, "place", GAME_START))
    return stripped(words) if isinstance(words, Styled) else str(words).strip()


def style(value: Any, key: str, definitions: Definitions) -> Mapping[str, Any]:
    """Returns the fields of the style that is named."""
    name = values.words(value, key, definitions)
    if name in definitions.styles:
        return definitions.styles[name]
    if name in ("", "none"):
        return {}
    raise unknown_style(name, definitions.styles)


def unknown_style(name: str, styles: Collection[str]) -> Problem:
    hint = suggest(name, styles, "Name it under `styles` in game.yaml.")
    return Problem("unknown-style", f"there is no style '{name}'", hint)


def share(value: Any, key: str) -> TextSize:
    """Reads a percentage."""
    amount = parse_number(printed(value).strip().removesuffix("%")) / 100
    if not 0 < amount <= _LARGEST_SHARE:
        raise wrong(value, f"`{key}`", f"above 0% and at most {_LARGEST_SHARE:.0%}", "Write it like 85%.")
    return TextSize(amount, is_share=True)


def icon_size(value: Any, key: str, definitions: Definitions) -> TextSize:
    """Reads a percentage, a length with its unit, or a bare number, which is a multiple of the usual size."""
    typed = printed(value).strip()
    if typed.endswith("%"):
        return share(typed, key)
    has_unit = typed[-1:].isalpha()
    try:
        amount = parse_length(typed) / PT if has_unit else parse_number(typed)
    except Problem:
        raise wrong(value, f"`{key}`", "a percentage or a length", _ICON_SIZE_HINT) from None
    if amount <= 0 or (not has_unit and amount > _LARGEST_SHARE):
        raise wrong(value, f"`{key}`", f"above 0 and at most {_LARGEST_SHARE} times the usual size", _ICON_SIZE_HINT)
    return TextSize(amount, is_share=not has_unit)


def weight(value: Any, key: str, definitions: Definitions) -> int:
    return _whole(value, key, 100, 900, "Regular is 400, and bold is 700.")


def columns(value: Any, key: str, definitions: Definitions) -> int:
    return _whole(value, key, 1, _MOST_COLUMNS, "Write 2 for two columns side by side.")


def _whole(value: Any, key: str, least: int, most: int, hint: str) -> int:
    typed = printed(value).strip()
    if not re.fullmatch("[0-9]{1,4}", typed) or not least <= int(typed) <= most:
        raise wrong(value, f"`{key}`", f"a whole number from {least} to {most}", hint)
    return int(typed)


def features(value: Any, key: str, definitions: Definitions) -> tuple[tuple[str, int], ...]:
    """Reads OpenType features from a mapping, a list or words. Each tag comes with its value."""
    if isinstance(value, dict):
        return tuple(_feature(f"{tag}={_feature_value(setting, tag)}") for tag, setting in value.items())
    if isinstance(value, list | tuple):
        return tuple(_feature(printed(entry)) for entry in value)
    return tuple(_feature(word) for word in printed(value).replace(",", " ").split())


def _feature_value(value: Any, tag: str) -> str:
    typed = printed(value).strip()
    if typed.isdecimal():
        return typed
    return "1" if as_flag(value, f"the feature `{tag}`") else "0"


def _feature(typed: str) -> tuple[str, int]:
    match = re.fullmatch(r"([-+]?)([A-Za-z][A-Za-z0-9]{3})(?:=([0-9]{1,3}))?", typed.strip())
    if not match:
        raise Problem("bad-value", f"'{typed}' is not a font feature", _FEATURES_HINT)
    sign, tag, number = match.groups()
    if sign == "-":
        return tag, 0
    return tag, int(number or 1)


def outline(value: Any, key: str, definitions: Definitions) -> TextOutline | None:
    if value in ("none", ""):
        return None
    parts = values.with_parts(value, key, TextOutline._fields, _OUTLINE_HINT)
    width = values.distance(parts.get("width", 0.3), "width", definitions)
    if width > _WIDEST_OUTLINE:
        raise wrong(parts["width"], "an outline's `width`", f"at most {_WIDEST_OUTLINE} mm", _OUTLINE_HINT)
    color = values.paint(parts.get("color", "black"), "color", definitions)
    return TextOutline(color, width) if color and width else None


def along(value: Any, key: str, definitions: Definitions) -> Outline | None:
    """Reads the path that a text follows."""
    if value in ("none", ""):
        return None
    path = values.path_data(value, key, definitions)
    strokes = sum(verb == "M" for verb, _ in path)
    if strokes != 1 or outline_box(path).size.longer <= 0:
        hint = "Draw it in one stroke, as in M 5 20 A 15 15 0 0 1 35 20."
        raise Problem("bad-value", "text can follow only one unbroken line", hint)
    return path
