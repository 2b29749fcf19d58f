"""Reading located values as the kinds that the format asks for, with an error that says what was meant."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from pnp.core.findings import AlreadyReported, Findings, Place, Problem, suggest
from pnp.core.patterns import pattern
from pnp.source.values import Answer, Map, Seq, Styled, Text, text

if TYPE_CHECKING:
    from fractions import Fraction

GAME_START = Place("game.yaml", 1)
_NUMBER = r"-?\d{1,18}(?:\.\d{1,18})?"
_RANGE = pattern(rf"(?P<least>{_NUMBER})\s*(?:(?P<plus>\+)|[-–]\s*(?P<most>{_NUMBER}))?")
_FLAGS = {
    "yes": True,
    "true": True,
    "1": True,
    "on": True,
    "no": False,
    "false": False,
    "0": False,
    "off": False,
    "": False,
}


def wrong(value: Any, what: str, expected: str, hint: str) -> Problem:
    """Returns the error for a value that is not of the kind that its key takes."""
    is_empty = value in ([], {}) or (isinstance(value, str) and value == "")
    found = "but is empty" if is_empty else f"not {_described(value)}"
    return Problem("bad-value", f"{what} must be {expected}, {found}", hint, getattr(value, "place", None))


def _described(value: Any) -> str:
    if isinstance(value, dict):
        return "a mapping"
    if isinstance(value, list):
        return "a list"
    # Adding 0 gives the number behind a workbook's cell.
    if getattr(value, "is_shown", False) and str(value) != str(value + 0):
        return f"{value + 0}, which the workbook shows as '{value}'"
    return f"'{value}'"


def as_mapping(value: Any, what: str) -> Map:
    if not isinstance(value, Map):
        raise wrong(value, what, "a mapping", "Write `key: value` pairs, indented under it.")
    return value


def with_keys(value: Any, what: str, known: Collection[str], findings: Findings, required: Collection[str] = ()) -> Map:
    """Returns the value as a mapping. Unknown keys are only reported, but a missing one raises AlreadyReported."""
    mapping = as_mapping(value, what)
    hints = []
    for key in mapping:
        if key not in known:
            hints.append(suggest(key, known))
            message = f"{what} has an unknown key '{key}'"
            findings.add(Problem("unknown-key", message, hints[-1], mapping.places[key]))
    missing = [key for key in required if key not in mapping]
    for key in missing:
        # A misspelt key is one mistake, not two.
        if f"Did you mean '{key}'?" not in hints:
            findings.add(Problem("missing-key", f"{what} has no '{key}'", f"Add `{key}:` to it.", mapping.place))
    if missing:
        raise AlreadyReported
    return mapping


def as_text(value: Any, what: str) -> str:
    if isinstance(value, dict | list) or not str(value).strip():
        raise wrong(
            value, what, "text", translation_hint(value) or "Write it after the colon, in quotes if it has signs."
        )
    return str(value)


def as_layout_name(value: Any) -> Text:
    return text(as_text(value, "a layout's name"), value.place)


def translation_hint(value: Any) -> str:
    if isinstance(value, dict) and any(len(str(key).split("-")[0]) == 2 for key in value):
        return f"If it is a translation, its keys ({', '.join(value)}) must be the `languages` of game.yaml."
    return ""


def as_list(value: Any) -> list[Any]:
    """Returns the value as a list. A single value stands for a list of one."""
    return list(value) if isinstance(value, Seq | list | tuple) else [value]


def as_whole(value: Any, what: str, least: int = 0) -> int:
    if isinstance(value, Styled):
        raise wrong(value, what, "a plain number", "A part of the cell is struck out or looks different. Type it anew.")
    if isinstance(value, str) and value.isascii() and value.isdecimal() and len(value) < 19 and int(value) >= least:
        return int(value)
    is_whole = isinstance(value, int) or (isinstance(value, float) and value.is_integer())
    if not is_whole or value < least:
        raise wrong(value, what, f"a whole number from {least} up", "Write it in digits, as in 2.")
    return int(value)


def as_range(value: Any, what: str, hint: str) -> "tuple[Fraction, Fraction | None]":
    """Returns the least and the most that `4`, `1-4` or `4+` allows. The most is None after a plus."""
    from fractions import Fraction

    match = None if isinstance(value, dict | list) else _RANGE.fullmatch(str(value))
    if match:
        least = Fraction(match["least"])
        most = None if match["plus"] else Fraction(match["most"] or least)
        if most is None or least <= most:
            return least, most
    raise wrong(value, what, "a number or a range", hint)


def as_flag(value: Any, what: str) -> bool:
    # A text that carries a translation means what its original does.
    value = getattr(value, "original", value)
    # A workbook may show 1 and 0 as anything.
    if isinstance(value, Answer) or (getattr(value, "is_shown", False) and value in (0, 1)):
        return bool(value)
    flag = _FLAGS.get(str(value).lower())
    if flag is None:
        raise wrong(value, what, "true or false", "Write true or false.")
    return flag


def as_choice(value: Any, what: str, choices: Collection[str]) -> str:
    if str(value) not in choices:
        raise wrong(value, what, "one of " + ", ".join(choices), suggest(str(value), choices))
    return str(value)


def section_of(top: Map, key: str, findings: Findings) -> Map:
    """Returns the mapping under a key of game.yaml. It is empty if the key is missing or has a mistake."""
    if top.get(key, "") != "":
        with findings.catching(top.places[key]):
            return as_mapping(top[key], f"`{key}`")
    return Map(GAME_START)
