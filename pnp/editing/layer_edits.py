"""What dragging and hiding do to a layer's text. A length keeps its unit and its per cent, and a template stays."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.core.findings import Findings, UsageError
from pnp.core.units import BLEED, parse_length, short
from pnp.editing.yaml_edits import with_value, without
from pnp.editing.yaml_spans import Path, path_name
from pnp.graphics.geometry import Box
from pnp.source.yaml_file import parse_yaml

# In mm. A smaller drag changes nothing.
_LEAST_SHIFT = 0.005
_LENGTH = re.compile(
    r"\s*(?P<share>[-+]?[\d.]+\s*%)?\s*(?P<sign>[-+]?)\s*(?P<amount>[-+]?[\d.]+)?\s*(?P<unit>[a-z]*)\s*"
)
_WITH_BLEED = [f"-{BLEED}", f"-{BLEED}", f"100%+{2 * BLEED}", f"100%+{2 * BLEED}"]
_HIDDEN = re.compile(r"false(?: and \((?P<condition>.*)\))?", re.DOTALL)
_BRACED = re.compile(r"(\s*\{\{\s*)(.*?)(\s*\}\}\s*)", re.DOTALL)


def value_at(text: str, path: Path) -> Any:
    """Returns what a YAML text has at a path. Raises UsageError if it has nothing there."""
    value: Any = parse_yaml(text, "", Findings())
    for step in path:
        if isinstance(value, list):
            has_step = isinstance(step, int) and 0 <= step < len(value)
        else:
            has_step = isinstance(value, dict) and step in value
        if not has_step:
            raise UsageError(f"The file has no {path_name(path)}. Check the path, or load the file again.")
        value = value[step]
    return value


def _layer_at(text: str, path: Path) -> dict[str, Any]:
    layer = value_at(text, path)
    if not isinstance(layer, dict):
        raise UsageError(f"{path_name(path)} is not a layer. Check the path, or load the file again.")
    return layer


def is_template(value: Any) -> bool:
    return isinstance(value, str) and bool(re.search(r"\{[{%]", value))


def box_key(kind: str) -> str:
    """Returns the key under which a kind of layer has its box."""
    return kind if kind in ("rect", "ellipse", "polygon", "star") else "box"


def shifted(typed: Any, millimetres: float, measured: float) -> Any:
    """Returns a typed length made longer, in its own unit. `measured` is what `auto` now comes to."""
    if abs(millimetres) < _LEAST_SHIFT:
        return typed
    if typed == "auto":
        return short(measured + millimetres, 2)
    if isinstance(typed, dict):
        raise UsageError("This length differs by language, so it can't be dragged. Edit it as text.")
    match = _LENGTH.fullmatch(str(typed))
    if not match:
        raise UsageError(f"'{typed}' is worked out for each card, so it can't be dragged. Edit it as text.")

    unit = parse_length("1" + match["unit"])
    amount = float(match["amount"] or 0)
    if match["sign"] == "-":
        amount = -amount
    amount += millimetres / unit
    written = short(amount, 2 if unit <= 1 else 4)
    if not match["share"]:
        return written + match["unit"]
    if written == "0":
        return match["share"]
    plus = "+" if amount > 0 else ""
    return match["share"] + plus + written + match["unit"]


def with_box_shifted(
    text: str, path: Path, kind: str, language: str, shifts: Sequence[float], measured: Sequence[float]
) -> str:
    """Adds `shifts` to a layer's x, y, width and height. A layer with no box gets one where it now lies."""
    layer = _layer_at(text, path)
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
        for size_key in ("width", "height"):
            if size_key in layer:
                text = without(text, [*path, size_key])
    elif box == "bleed":
        box = _WITH_BLEED
    if not isinstance(box, list) or len(box) != 4:
        raise UsageError("This box is worked out for each card, so it can't be dragged. Edit it as text.")
    return with_value(text, box_path, [shifted(*part) for part in zip(box, shifts, measured, strict=True)])


def with_size_shifted(text: str, path: Path, along: str, shifts: Sequence[float], measured: Sequence[float]) -> str:
    """Resizes a child of a stack that runs `along` a row or a column. A stated size takes the place of `grow`."""
    layer = _layer_at(text, path)
    growth = Box(*shifts).size
    old_size = Box(*measured).size
    for key, stack, shift, length in zip(("width", "height"), ("row", "column"), growth, old_size, strict=True):
        if not shift:
            continue
        grows = stack == along and str(layer.get("grow", 0)) != "0"
        if grows and is_template(layer["grow"]):
            raise UsageError("Its `grow` is worked out for each card, so it can't be dragged. Edit it as text.")
        stated = layer.get(key, "auto")
        if grows and not is_template(stated):
            stated = "auto"
        text = with_value(text, [*path, key], shifted(stated, shift, length))
        if grows:
            text = without(text, [*path, "grow"])
    return text


class _Condition(NamedTuple):
    """A layer's `if`, whose expression may be written in braces."""

    opening: str
    expression: str
    closing: str


def _read_condition(written: Any) -> _Condition:
    match = _BRACED.fullmatch(str(written))
    return _Condition(*match.groups()) if match else _Condition("", str(written), "")


def is_hidden(layer: Any) -> bool:
    condition = _read_condition(layer.get("if", ""))
    return bool(_HIDDEN.fullmatch(condition.expression))


def with_hiding_toggled(text: str, path: Path) -> str:
    """Hides a layer with `if: false`, keeping any condition of its own for when it is shown again."""
    written = _layer_at(text, path).get("if")
    if isinstance(written, dict | list):
        raise UsageError("This layer's `if` differs by language. Edit it as text.")
    if written is None:
        return with_value(text, [*path, "if"], "false")
    condition = _read_condition(written)
    hidden = _HIDDEN.fullmatch(condition.expression)
    toggled = hidden["condition"] if hidden else f"false and ({condition.expression})"
    if not toggled:
        return without(text, [*path, "if"])
    return with_value(text, [*path, "if"], condition.opening + toggled + condition.closing)
