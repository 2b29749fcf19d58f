"""What dragging and hiding do to a layer's text. A length keeps its unit and its per cent, and a template stays."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pnp.core.findings import Findings, UsageError
from pnp.core.records import Record
from pnp.core.units import BLEED, parse_length, parse_number, short
from pnp.editing.yaml_edits import with_value, without
from pnp.editing.yaml_spans import Path, path_name
from pnp.graphics.geometry import Box
from pnp.source.yaml_file import parse_yaml

# In mm. A smaller drag changes nothing.
_LEAST_SHIFT = 0.005
_LENGTH = re.compile(
    r"\s*(?P<share>[-+]?[\d.]+\s*%)?\s*(?P<sign>[-+]?)\s*(?P<amount>[-+]?[\d.]+)?\s*(?P<unit>[a-z]*)\s*"
)
# The plain number that ends a length such as `{{ x }}+2`.
_ADDED = re.compile(r"(?P<start>.*?)(?P<amount>(?<=[}\d%a-z])[-+][\d.]+)?", re.DOTALL)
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


def layer_at(text: str, path: Path) -> dict[str, Any]:
    layer = value_at(text, path)
    if not isinstance(layer, dict):
        raise UsageError(f"{path_name(path)} is not a layer. Check the path, or load the file again.")
    return layer


def is_template(value: Any) -> bool:
    return isinstance(value, str) and bool(re.search(r"\{[{%]", value))


def box_key(kind: str) -> str:
    """Returns the key under which a kind of layer has its box."""
    return kind if kind in ("rect", "ellipse", "polygon", "star") else "box"


def each_variant(written: Any, change: Callable[[Any], Any]) -> Any:
    """Changes a value, or each of its variants if it differs by language or by a column."""
    if not isinstance(written, dict):
        return change(written)
    return {key: own if key == "by" else each_variant(own, change) for key, own in written.items()}


def shifted(typed: Any, millimetres: float, measured: float) -> Any:
    """Returns a typed length with so many mm added, in its own unit. `measured` is what `auto` now comes to."""
    if abs(millimetres) < _LEAST_SHIFT:
        return typed
    if typed == "auto":
        return short(measured + millimetres, 2)
    if isinstance(typed, dict):
        return each_variant(typed, lambda own: shifted(own, millimetres, measured))
    match = _LENGTH.fullmatch(str(typed))
    if not match:
        return _with_added(str(typed), millimetres, measured)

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


def _with_added(typed: str, millimetres: float, measured: float) -> str:
    """Adds to a length that is worked out for each card, so that it still differs from card to card."""
    if "auto" in typed:
        return short(measured + millimetres, 2)
    match = _ADDED.fullmatch(typed.strip())
    assert match
    amount = round(float(match["amount"] or 0) + millimetres, 2)
    if not amount:
        return match["start"]
    plus = "+" if amount > 0 else ""
    return match["start"] + plus + short(amount, 2)


def box_parts(layer: Mapping[str, Any], kind: str, box: Any, measured: Sequence[float]) -> list[Any]:
    """Returns a layer's `box`, however it is written, as four lengths."""
    if isinstance(box, list) and len(box) == 4:
        return box
    if box == "bleed":
        return list(_WITH_BLEED)
    if box == "auto" and kind != "path":
        return ["0", "0", layer.get("width", "100%"), layer.get("height", "100%")]
    braced = _BRACED.fullmatch(str(box))
    if not braced or re.search(r"bleed|auto|\}\}", braced[2]):
        return [short(side, 2) for side in measured]
    is_one_term = re.fullmatch(r"[\w.]+(\([^()]*\)[\w.]*)?", braced[2])
    expression = braced[2] if is_one_term else f"({braced[2]})"
    return [f"{{{{ {expression}[{index}] }}}}" for index in range(4)]


def shifted_box(box: Sequence[Any], shifts: Sequence[float], measured: Sequence[float]) -> list[Any]:
    return [shifted(*part) for part in zip(box, shifts, measured, strict=True)]


def with_box_shifted(
    text: str, path: Path, kind: str, language: str, shifts: Sequence[float], measured: Sequence[float]
) -> str:
    """Adds `shifts` to a layer's x, y, width and height. A layer with no box gets one where it now lies."""
    layer = layer_at(text, path)
    key = box_key(kind)
    box = layer.get(key, "auto")
    box_path = [*path, key]
    if isinstance(box, dict) and language in box:
        box = box[language]
        box_path = [*box_path, language]
    if box == "auto" and kind != "path":
        for size_key in ("width", "height"):
            if size_key in layer:
                text = without(text, [*path, size_key])
    moved = each_variant(box, lambda own: shifted_box(box_parts(layer, kind, own, measured), shifts, measured))
    return with_value(text, box_path, moved)


def turned(typed: Any, degrees: float) -> Any:
    """Returns a typed `rotate`, turned further."""
    if isinstance(typed, dict):
        return each_variant(typed, lambda own: turned(own, degrees))
    if not is_template(typed):
        angle = parse_number(str(typed)) + degrees
        # This keeps it above -180 and up to 180.
        return short(180 - (180 - angle) % 360, 1)
    braced = _BRACED.fullmatch(typed)
    if not braced or "}}" in braced[2]:
        raise UsageError("This layer's angle is worked out for each card. Group the layer, and turn the group.")
    earlier = re.fullmatch(r"(\(.*\)) \+ (-?[\d.]+)", braced[2], re.DOTALL)
    start, added = earlier.groups() if earlier else (f"({braced[2]})", "0")
    return f"{{{{ {start} + {short(float(added) + degrees, 1)} }}}}"


def with_turned(text: str, path: Path, degrees: float) -> str:
    """Adds degrees to a layer's `rotate`. If that comes to 0, the key is taken out."""
    layer = layer_at(text, path)
    angle = turned(layer.get("rotate", 0), degrees)
    if angle != "0":
        return with_value(text, [*path, "rotate"], angle)
    return without(text, [*path, "rotate"]) if "rotate" in layer else text


def with_size_shifted(text: str, path: Path, along: str, shifts: Sequence[float], measured: Sequence[float]) -> str:
    """Resizes a child of a stack that runs `along` a row or a column. A stated size takes the place of `grow`."""
    layer = layer_at(text, path)
    growth = Box(*shifts).size
    old_size = Box(*measured).size
    for key, stack, shift, length in zip(("width", "height"), ("row", "column"), growth, old_size, strict=True):
        if not shift:
            continue
        grows = stack == along and str(layer.get("grow", 0)) != "0"
        stated = "auto" if grows else layer.get(key, "auto")
        text = with_value(text, [*path, key], shifted(stated, shift, length))
        if grows:
            text = without(text, [*path, "grow"])
    return text


class _LayerCondition(Record):
    """A layer's `if`, whose expression may be written in braces."""

    opening: str
    expression: str
    closing: str


def _read_condition(written: Any) -> _LayerCondition:
    match = _BRACED.fullmatch(str(written))
    return _LayerCondition(*match.groups()) if match else _LayerCondition("", str(written), "")


def all_of(conditions: Sequence[Any]) -> Any:
    """Returns one `if` that holds where all of those do."""
    if len(conditions) == 1:
        return conditions[0]
    if any(isinstance(condition, dict) for condition in conditions):
        raise UsageError("Its holder has a condition that can't be combined with others, so the layer can't leave it.")
    expressions = dict.fromkeys(_read_condition(condition).expression for condition in conditions)
    return " and ".join(f"({test})" if re.search(r"\b(or|if)\b", test) else test for test in expressions)


def is_hidden(layer: Any) -> bool:
    condition = _read_condition(layer.get("if", ""))
    return bool(_HIDDEN.fullmatch(condition.expression))


def with_hiding_toggled(text: str, path: Path) -> str:
    """Hides a layer with `if: false`, keeping any condition of its own for when it is shown again."""
    written = layer_at(text, path).get("if")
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
