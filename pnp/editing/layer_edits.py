"""What dragging and hiding do to a layer's text. A length keeps its unit and its per cent, and a template stays."""

import re
from collections.abc import Sequence
from typing import Any

from pnp.core.findings import Findings, UsageError
from pnp.core.units import BLEED, parse_length, short
from pnp.editing.yaml_edits import with_value, without
from pnp.source.yaml_file import parse_yaml

Path = Sequence[str | int]
_LENGTH = re.compile(
    r"\s*(?P<share>[-+]?[\d.]+\s*%)?\s*(?P<sign>[-+]?)\s*(?P<amount>[-+]?[\d.]+)?\s*(?P<unit>[a-z]*)\s*"
)
_WITH_BLEED = [f"-{BLEED}", f"-{BLEED}", f"100%+{2 * BLEED}", f"100%+{2 * BLEED}"]
_HIDDEN = re.compile(r"false(?: and \((?P<condition>.*)\))?", re.DOTALL)
_BRACED = re.compile(r"(\s*\{\{\s*)(.*?)(\s*\}\}\s*)", re.DOTALL)


def value_at(text: str, path: Path) -> Any:
    value: Any = parse_yaml(text, "", Findings())
    for step in path:
        value = value[step]
    return value


def is_template(value: Any) -> bool:
    return isinstance(value, str) and bool(re.search(r"\{[{%]", value))


def box_key(kind: str) -> str:
    return kind if kind in ("rect", "ellipse") else "box"


def shifted(typed: Any, millimetres: float, measured: float) -> Any:
    """The length made longer. `measured` is what `auto` now comes to."""
    if abs(millimetres) < 0.005:
        return typed
    if typed == "auto":
        return short(measured + millimetres, 2)
    if isinstance(typed, dict):
        raise UsageError("This length differs by language, so it can't be dragged. Edit it as text.")
    if is_template(typed) or not (match := _LENGTH.fullmatch(str(typed))):
        raise UsageError(f"'{typed}' is worked out for each card, so it can't be dragged. Edit it as text.")
    unit = parse_length("1" + match["unit"])
    amount = float(match["amount"] or 0) * (-1 if match["sign"] == "-" else 1) + millimetres / unit
    written = short(amount, 2 if unit <= 1 else 4)
    if not match["share"]:
        return written + match["unit"]
    return match["share"] + ("" if written == "0" else "+" * (amount > 0) + written + match["unit"])


def with_box_shifted(
    text: str, path: Path, kind: str, language: str, shifts: Sequence[float], measured: Sequence[float]
) -> str:
    """`shifts` are added to x, y, width and height. A layer with no box gets one where it now lies."""
    layer = value_at(text, path)
    key = box_key(kind)
    box = layer.get(key, "auto")
    box_path = [*path, key]
    if isinstance(box, dict) and language in box:
        box = box[language]
        box_path = [*box_path, language]
    if box == "auto" and kind == "path":
        box = [short(side, 2) for side in measured]
    elif box == "auto":
        box = ["0", "0", layer.get("width", "100%"), layer.get("height", "100%")]
        for own in (own for own in ("width", "height") if own in layer):
            text = without(text, [*path, own])
    elif box == "bleed":
        box = _WITH_BLEED
    if not isinstance(box, list) or len(box) != 4:
        raise UsageError("This box is worked out for each card, so it can't be dragged. Edit it as text.")
    return with_value(text, box_path, [shifted(*part) for part in zip(box, shifts, measured, strict=True)])


def with_size_shifted(text: str, path: Path, along: str, shifts: Sequence[float], measured: Sequence[float]) -> str:
    """For a child of a stack that runs `along` a row or a column. A stated size takes the place of `grow`."""
    layer = value_at(text, path)
    for key, stack, shift, size in zip(("width", "height"), ("row", "column"), shifts[2:], measured[2:], strict=True):
        if shift:
            grows = stack == along and str(layer.get("grow", 0)) != "0"
            if grows and is_template(layer["grow"]):
                raise UsageError("Its `grow` is worked out for each card, so it can't be dragged. Edit it as text.")
            stated = layer.get(key, "auto")
            text = with_value(
                text, [*path, key], shifted("auto" if grows and not is_template(stated) else stated, shift, size)
            )
            text = without(text, [*path, "grow"]) if grows else text
    return text


def _unbraced(condition: Any) -> tuple[str, str, str]:
    """A condition may be written in braces. Gives what is before the expression, itself, and what is after."""
    match = _BRACED.fullmatch(str(condition))
    return (match[1], match[2], match[3]) if match else ("", str(condition), "")


def is_hidden(layer: Any) -> bool:
    return bool(_HIDDEN.fullmatch(_unbraced(layer.get("if", ""))[1]))


def with_hiding_toggled(text: str, path: Path) -> str:
    """Hides a layer with `if: false`, keeping any condition of its own for when it is shown again."""
    condition = value_at(text, path).get("if")
    if isinstance(condition, dict | list):
        raise UsageError("This layer's `if` differs by language. Edit it as text.")
    if condition is None:
        return with_value(text, [*path, "if"], "false")
    before, expression, after = _unbraced(condition)
    hidden = _HIDDEN.fullmatch(expression)
    toggled = hidden["condition"] if hidden else f"false and ({expression})"
    return with_value(text, [*path, "if"], before + toggled + after) if toggled else without(text, [*path, "if"])
